import { excerpt, HOLE, isProse, MESSAGES } from './prose.mjs';

/** What is inside these is for the compiler, for Angular or for a programmer. */
const CODE_WITHIN = [
  'ImportDeclaration',
  'TSLiteralType',
  'NewExpression[callee.name=/Error$/]',
  'ClassDeclaration[superClass.name=/Error$/] CallExpression[callee.type="Super"]',
  'CallExpression[callee.object.name="console"]',
  'VariableDeclarator[id.name=/SELECTOR$/]',
  'CallExpression[callee.property.name=/^(closest|matches|querySelector(All)?)$/]',
  'Decorator Property[key.name=/^(selector|template|styles)$/]',
  'Property[key.value=/^[[(]/]',
  'Property[key.name=/^(class|panelClass|fontFamily|authorization|commandId)$/i]',
];

/** A string in these places is compared or looked up, as a key's name is, and is not shown. */
const CODE_AT = [
  'BinaryExpression[operator=/^([!=]==|in)$/] > *',
  'SwitchCase > .test',
  'Property > .key',
  // A ship's name as it is logged, which is looked up when it is shown.
  'ObjectExpression:has(> Property[key.name="length"]) > Property[key.name="name"] > .value',
  'MemberExpression > .property',
  'CallExpression[callee.property.name=/^(includes|startsWith|endsWith|has)$/] > .arguments',
  'MemberExpression[property.name="includes"] > ArrayExpression > *',
];

/**
 * Finds sentences and labels in the strings of TypeScript.
 * @type {import('eslint').Rule.RuleModule}
 */
export const textInCode = {
  meta: { type: 'problem', schema: [], messages: MESSAGES },
  create(context) {
    /** @type {Set<unknown>} */
    const code = new Set();
    /**
     * @param {import('eslint').Rule.Node} node
     * @param {string} text
     */
    function check(node, text) {
      if (!isProse(text)) return;
      if ([node, ...context.sourceCode.getAncestors(node)].some((each) => code.has(each))) return;
      context.report({ node, messageId: 'stray', data: { text: excerpt(text) } });
    }
    /** @param {unknown} node */
    const mark = (node) => void code.add(node);
    return {
      [CODE_WITHIN.join()]: mark,
      [`:matches(Literal, TemplateLiteral):matches(${CODE_AT.join()})`]: mark,
      'Literal:exit': (node) => check(node, typeof node.value === 'string' ? node.value : ''),
      'TemplateLiteral:exit': (node) =>
        check(node, node.quasis.map(({ value }) => value.cooked).join(HOLE)),
    };
  },
};
