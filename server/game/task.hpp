#pragma once

// Coroutines for one thread. Asio's own would need its headers, which are slow to compile, and its
// event loop, in whose place the fault tests put a seeded one.

#include <coroutine>
#include <exception>
#include <functional>
#include <optional>
#include <utility>

namespace vedette::host {

/// What some work returned, or the exception that it threw.
template <class Value>
struct TaskResult {
  void return_value(Value given) { value.emplace(std::move(given)); }
  Value take() {
    if (thrown) std::rethrow_exception(thrown);
    return std::move(*value);
  }

  std::optional<Value> value;
  std::exception_ptr thrown;
};

template <>
struct TaskResult<void> {
  void return_void() {}
  void take() const {
    if (thrown) std::rethrow_exception(thrown);
  }

  std::exception_ptr thrown;
};

// The language fixes these names, and calls each through an instance.
// NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static)

/// A coroutine that starts when it is awaited. What its arguments refer to must outlive it.
///
/// GCC 12 destroys some temporaries in a `co_await` expression twice, so give a name to any lambda
/// or aggregate there that owns something.
template <class Value = void>
class [[nodiscard]] Task {
 public:
  struct promise_type;
  using Handle = std::coroutine_handle<promise_type>;

  struct Finish : std::suspend_always {
    std::coroutine_handle<> await_suspend(Handle finished) const noexcept {
      if (finished.promise().caller) return finished.promise().caller;
      // It may destroy the coroutine, and so itself.
      std::exchange(finished.promise().when_done, nullptr)();
      return std::noop_coroutine();
    }
  };

  struct promise_type : TaskResult<Value> {
    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() const { return {}; }
    Finish final_suspend() const noexcept { return {}; }
    void unhandled_exception() { this->thrown = std::current_exception(); }

    std::coroutine_handle<> caller;
    std::function<void()> when_done;
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  ~Task() {
    if (handle_) handle_.destroy();
  }

  /// Starts it from outside any coroutine. `when_done` may call `await_resume`, and destroy it.
  void start(std::function<void()> when_done) {
    handle_.promise().when_done = std::move(when_done);
    handle_.resume();
  }

  bool await_ready() const { return false; }
  Handle await_suspend(std::coroutine_handle<> caller) {
    handle_.promise().caller = caller;
    return handle_;
  }
  Value await_resume() { return handle_.promise().take(); }

 private:
  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

// NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)

}  // namespace vedette::host
