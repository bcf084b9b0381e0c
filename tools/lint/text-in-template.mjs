import * as ng from '@angular/compiler';
import { excerpt, HOLE, isProse, MESSAGES } from './prose.mjs';

/** Attributes and inputs whose value is shown or spoken. */
const SHOWN =
  /^(aria-(label|description|roledescription|valuetext)|title|placeholder|alt|(data-)?label)$/;
/** Those whose value is a list of codes, which would pass for words. */
const CODES =
  /^(class|style|rel|autocomplete|preserveAspectRatio|aria-(keyshortcuts|labelledby|describedby))$/;

/** @param {string} text */
const hasLetter = (text) => /\p{L}/u.test(text);

/**
 * The parts of an expression that can end up in its value: both of `a ? b : c`, but not `a`.
 * @param {ng.AST} node
 * @returns {ng.AST[]}
 */
function outcomes(node) {
  if (node instanceof ng.ASTWithSource) return outcomes(node.ast);
  if (node instanceof ng.ParenthesizedExpression) return outcomes(node.expression);
  if (node instanceof ng.Conditional) return [node.trueExp, node.falseExp].flatMap(outcomes);
  if (node instanceof ng.Interpolation) return [node, ...node.expressions.flatMap(outcomes)];
  if (node instanceof ng.Binary && ['+', '??', '||', '&&'].includes(node.operation)) {
    return [node.left, node.right].flatMap(outcomes);
  }
  return [node];
}

/** What is shown may have no letter at all. Any other string may not look like prose. */
class StrayText extends ng.CombinedRecursiveAstVisitor {
  /**
   * By offset, since the attributes of an element with a `*directive` are visited twice.
   * @type {Map<number, string>}
   */
  found = new Map();
  /** @type {Set<ng.AST>} */
  #shown = new Set();

  /** @override @param {ng.TmplAstText} node */
  visitText({ value, sourceSpan }) {
    if (hasLetter(value)) this.found.set(sourceSpan.start.offset, value);
  }

  /** @override @param {ng.TmplAstTextAttribute} node */
  visitTextAttribute({ name, value, sourceSpan }) {
    const isStray = SHOWN.test(name) ? hasLetter(value) : !CODES.test(name) && isProse(value);
    if (isStray) this.found.set(sourceSpan.start.offset, value);
  }

  /** @override @param {ng.TmplAstBoundText} node */
  visitBoundText(node) {
    for (const part of outcomes(node.value)) this.#shown.add(part);
    super.visitBoundText(node);
  }

  /** @override @param {ng.TmplAstBoundAttribute} node */
  visitBoundAttribute(node) {
    if (CODES.test(node.name) || node.type === ng.BindingType.Style) return;
    if (SHOWN.test(node.name)) for (const part of outcomes(node.value)) this.#shown.add(part);
    super.visitBoundAttribute(node);
  }

  /** @override @param {ng.Binary} node */
  visitBinary(node) {
    const isComparison = ['===', '!=='].includes(node.operation);
    for (const side of [node.left, node.right]) {
      if (!isComparison || !(side instanceof ng.LiteralPrimitive)) this.visit(side);
    }
  }

  /** @override @param {ng.Interpolation} node */
  visitInterpolation(node) {
    this.#check(node, node.strings.join(HOLE));
    super.visitInterpolation(node, null);
  }

  /** @override @param {ng.TemplateLiteral} node */
  visitTemplateLiteral(node) {
    this.#check(node, node.elements.map(({ text }) => text).join(HOLE));
    super.visitTemplateLiteral(node, null);
  }

  /** @override @param {ng.LiteralPrimitive} node */
  visitLiteralPrimitive(node) {
    if (typeof node.value === 'string') this.#check(node, node.value);
  }

  /**
   * @param {ng.AST} node
   * @param {string} text
   */
  #check(node, text) {
    const isStray = this.#shown.has(node) ? hasLetter(text) : isProse(text);
    if (isStray) this.found.set(node.sourceSpan.start, text);
  }
}

/**
 * Finds text in an Angular template. The linter's own tree of a template leaves out some kinds of
 * expression, so this walks the compiler's.
 * @type {import('eslint').Rule.RuleModule}
 */
export const textInTemplate = {
  meta: { type: 'problem', schema: [], messages: MESSAGES },
  create: (context) => ({
    Program() {
      const { sourceCode, filename } = context;
      const stray = new StrayText();
      const { nodes } = ng.parseTemplate(sourceCode.text, filename, { preserveWhitespaces: true });
      for (const node of nodes) node.visit(stray);
      for (const [offset, text] of stray.found) {
        const loc = sourceCode.getLocFromIndex(offset);
        context.report({ loc, messageId: 'stray', data: { text: excerpt(text) } });
      }
    },
  }),
};
