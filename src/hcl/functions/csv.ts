import { CallFailure } from "../evaluation/scope.ts";
import { DYNAMIC, objectOf, STRING } from "../values/type.ts";
import { listValue, objectValue, textValue } from "../values/value.ts";
import { define, text } from "./define.ts";
import { lineAt } from "./json.ts";

interface Row {
  fields: string[];
  offset: number;
}

const FIELD = /(?:"([^"]*(?:""[^"]*)*)"|([^",\n]*))(,|\n|$)/y;

function readRows(source: string): Row[] {
  const rows: Row[] = [];
  for (let offset = 0; offset < source.length; ) {
    if (source[offset] === "\n") {
      offset++;
      continue;
    }
    const row: Row = { fields: [], offset };
    for (let delimiter: string | undefined = ","; delimiter === ","; offset = FIELD.lastIndex) {
      FIELD.lastIndex = offset;
      const match = FIELD.exec(source);
      if (!match) throw new CallFailure(`line ${lineAt(source, offset)} of the CSV has a stray or unclosed quote`, 0);
      row.fields.push(match[1]?.replaceAll('""', '"') ?? match[2] ?? "");
      delimiter = match[3];
    }
    rows.push(row);
  }
  return rows;
}

const csvdecode = define({
  parameters: [text("str")],
  returns: DYNAMIC,
  compute([str]) {
    const source = str.replace(/\r(?=\n|$)/g, "");
    const [header, ...rows] = readRows(source);
    if (!header) throw new CallFailure("the CSV has no header line", 0);
    const names = header.fields;
    if (new Set(names).size < names.length) throw new CallFailure("two columns of the CSV have the same name", 0);

    const objects = rows.map(({ fields, offset }) => {
      if (fields.length !== names.length) {
        const counts = `the header has ${names.length} and line ${lineAt(source, offset)} has ${fields.length}`;
        throw new CallFailure(`the lines of the CSV must have equally many fields, but ${counts}`, 0);
      }
      return objectValue(new Map(names.map((name, column) => [name, textValue(fields[column] ?? "")])));
    });
    return listValue(objectOf(new Map(names.map((name) => [name, STRING]))), objects);
  },
});

export const CSV_FUNCTIONS = { csvdecode };
