import { strToU8, zipSync } from "fflate";
import type { Player } from "./player";

export type Files = Record<string, string | Uint8Array>;

export const zipped = (files: Files): Buffer =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, each]) => [
          name,
          typeof each === "string" ? strToU8(each) : each,
        ]),
      ),
    ),
  );

/** Drops them on the page's heading, which is no field. */
export async function drop({ page }: Player, files: Files): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (all) => {
      const transfer = new DataTransfer();
      for (const { name, base64 } of all) {
        const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        transfer.items.add(new File([bytes], name));
      }
      return transfer;
    },
    Object.entries(files).map(([name, each]) => ({
      name,
      base64: Buffer.from(each).toString("base64"),
    })),
  );
  for (const type of ["dragenter", "dragover", "drop"])
    await page.getByRole("heading", { level: 1 }).dispatchEvent(type, { dataTransfer });
}

/** An OpenDocument workbook, with each sheet's rows of text. */
export function workbook(sheets: Record<string, string[][]>): Buffer {
  const cell = (text: string): string =>
    `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`;
  const tables = Object.entries(sheets).map(([name, rows]) => {
    const lines = rows.map((row) => `<table:table-row>${row.map(cell).join("")}</table:table-row>`);
    return `<table:table table:name="${name}">${lines.join("")}</table:table>`;
  });
  const spaces = ["office", "table", "text"].map(
    (space) => `xmlns:${space}="urn:oasis:names:tc:opendocument:xmlns:${space}:1.0"`,
  );
  return zipped({
    mimetype: "application/vnd.oasis.opendocument.spreadsheet",
    "content.xml": `<?xml version="1.0" encoding="UTF-8"?>
      <office:document-content ${spaces.join(" ")} office:version="1.2">
      <office:body><office:spreadsheet>${tables.join("")}</office:spreadsheet></office:body>
      </office:document-content>`,
  });
}
