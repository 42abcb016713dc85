export class FakeStorage {
  getItem(key: string): unknown {
    return Reflect.get(this, key);
  }
  setItem(key: string, value: string): void {
    Reflect.set(this, key, value);
  }
  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

export const useStorage = (value: unknown): void =>
  void Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
