import { decodeJson, layoutSchema, parse } from '@battleship/contracts';
import { checkLayout, type Layout, type Rules } from '@battleship/engine';
import { messageOf } from '@battleship/words';
import { readUpTo } from '../read-file';
import { faultInJson } from './fault-in-json';

const LARGEST_FILE_MB = 100;

/** Every layout in the file, or an error that names the first which is wrong. */
export async function readLayouts(file: string, rules: Rules): Promise<Layout[]> {
  const json = decodeJson(await readUpTo(file, LARGEST_FILE_MB));
  if (!json.ok) throw new Error(`${file}: ${messageOf(json)}`);
  if (!Array.isArray(json.value) || json.value.length === 0) {
    throw new Error(`${file} must hold an array of one or more layouts.`);
  }
  return json.value.map((entry: unknown, index) => {
    const layout = parse(layoutSchema, entry);
    const refusal = layout.ok ? checkLayout(rules, layout.value) : layout;
    if (layout.ok && !refusal) return layout.value;
    throw new Error(`${file}, layout ${index + 1}: ${refusal ? faultInJson(refusal) : ''}`);
  });
}
