// The tokens of TypeScript and JavaScript, with JSX.
//
// What a character or a word means often depends on its neighbours. The driver
// in lower/code/typescript picks the mode for `/`, `<` and `}` by what came before,
// turns a keyword into a NAME where it is used as one, and supplies the tokens
// declared here.
lexer grammar TypeScriptLexer;

tokens {
    ARROW_PARAMETER, // the `x` of `x => …`
    ARROW_OPEN,      // the `(` of `(…) => …` and of `(…): T => …`
    TYPES_OPEN,      // the `<` of `f<T>(…)`
    IMPORT_CALL,     // the `import` of `import(…)`
    LINE_BRACKET,    // a `[` that starts a line, and so does not continue a type
    LINE_ANGLE       // the same for the `<` of `<T>(…)`
}

// Reserved words. Those that the grammar need not tell apart share a token.
CASE       : 'case';
CATCH      : 'catch';
CLASS      : 'class';
CONST      : 'const';
DEFAULT    : 'default';
DELETE     : 'delete';
DO         : 'do';
ELSE       : 'else';
ENUM       : 'enum';
EXPORT     : 'export';
EXTENDS    : 'extends';
FINALLY    : 'finally';
FOR        : 'for';
FUNCTION   : 'function';
IF         : 'if';
IMPLEMENTS : 'implements';
IMPORT     : 'import';
IN         : 'in';
INSTANCEOF : 'instanceof';
JUMP       : 'break' | 'continue' | 'debugger';
NEW        : 'new';
RETURN     : 'return';
SUPER      : 'super';
SWITCH     : 'switch';
THIS       : 'this';
THROW      : 'throw';
TRY        : 'try';
TYPEOF     : 'typeof';
VALUE      : 'null' | 'true' | 'false';
VAR        : 'var';
VOID       : 'void';
WHILE      : 'while';
WITH       : 'with';
YIELD      : 'yield';

// Words that are keywords only in some places.
AS        : 'as';
ASSERT    : 'assert';
AWAIT     : 'await';
FROM      : 'from';
INTERFACE : 'interface';
IS        : 'is';
LET       : 'let' | 'using';
NAMESPACE : 'namespace' | 'module' | 'global';
OF        : 'of';
SATISFIES : 'satisfies';
TYPE      : 'type';
TYPE_WORD : 'keyof' | 'infer' | 'unique' | 'asserts';
MODIFIER  : 'abstract' | 'accessor' | 'async' | 'declare' | 'get' | 'out' | 'override'
          | 'private' | 'protected' | 'public' | 'readonly' | 'set' | 'static';

NAME   : '#'? LETTER (LETTER | [0-9])*;
NUMBER : '.'? [0-9] ([0-9a-zA-Z_] | [eE] [+-])* ('.' ([0-9] [0-9_]*)? ([eE] [+-]? [0-9_]+)?)?;
STRING : '"' (~["\\\n] | ESCAPE)* '"' | '\'' (~['\\\n] | ESCAPE)* '\'';

TEMPLATE      : '`' TEMPLATE_TEXT '`';
TEMPLATE_HEAD : '`' TEMPLATE_TEXT '${';

// Without these a line of opening quotes would be read again for each of them.
UNCLOSED : '"' (~["\\\n] | ESCAPE)* | '\'' (~['\\\n] | ESCAPE)* | '`' TEMPLATE_TEXT | '/*' COMMENT_TEXT;

LPAREN   : '(';
RPAREN   : ')';
LBRACKET : '[';
RBRACKET : ']';
LBRACE   : '{';
RBRACE   : '}';

// `>>` and `>=` are several tokens, since each `>` may close a list of types.
LT : '<';
GT : '>';
// The start of `A<<T>() => T>`, of which the driver keeps the first `<`.
TWO_ANGLES : '<<' [A-Z] LETTER* ('>(' | ' extends ');

ARROW    : '=>';
ASSIGN   : '=';
AT       : '@';
COLON    : ':';
COMMA    : ',';
DOT      : '.';
ELLIPSIS : '...';
NOT      : '!';
OPTIONAL : '?.';
OR_ELSE  : '||' | '??';
QUESTION : '?';
SEMI     : ';';
SIGN     : '+' | '-';
SLASH    : '/' | '/=';
STAR     : '*';
STEP     : '++' | '--';
TILDE    : '~';
UNION    : '|' | '&';
OPERATOR : '&&' | '==' '='? | '!=' '='? | '<=' | '<<' '='? | '**' '='? | [%^] | ([-+*%^|&] | '&&' | '||' | '??') '=';

COMMENT : (('//' | '#!') ~[\r\n]* | '/*' COMMENT_TEXT '*/') -> channel(HIDDEN);
SPACE   : [ \t\r\n\f\u000B]+ -> skip;

fragment LETTER        : [a-zA-Z_$\u0080-\u{10FFFF}] | '\\u' ('{' [0-9a-fA-F]+ '}')?;
fragment ESCAPE        : '\\' ('\r\n' | .);
fragment COMMENT_TEXT  : (~'*' | '*'+ ~[*/])* '*'*;
fragment TEMPLATE_TEXT : (~[`\\$] | '\\' . | '$'+ (~[`\\${] | '\\' .))* '$'*;

// From the `}` that ends a substitution.
mode IN_TEMPLATE;
TEMPLATE_MIDDLE   : '}' TEMPLATE_TEXT '${';
TEMPLATE_TAIL     : '}' TEMPLATE_TEXT '`';
UNCLOSED_TEMPLATE : '}' TEMPLATE_TEXT -> type(UNCLOSED);

// From a `/` where an operand must stand.
mode IN_REGEX;
REGEX          : '/' REGEX_TEXT '/' [a-z]*;
UNCLOSED_REGEX : '/' REGEX_TEXT REGEX_CLASS? -> type(UNCLOSED);

fragment REGEX_TEXT  : (~[/\\[\n] | '\\' ~'\n' | REGEX_CLASS ']')*;
fragment REGEX_CLASS : '[' (~[\]\\\n] | '\\' ~'\n')*;

// Between the `<` and the `>` of a JSX tag.
mode IN_TAG;
TAG_END      : '>';
TAG_SELF_END : '/' [ \t\r\n]* '>';
TAG_NAME     : LETTER (LETTER | [-:0-9])* -> type(NAME);
TAG_STRING   : ('"' ~'"'* ('"' | EOF) | '\'' ~'\''* ('\'' | EOF)) -> type(STRING);
TAG_DOT      : '.' -> type(DOT);
TAG_ASSIGN   : '=' -> type(ASSIGN);
TAG_LT       : '<' -> type(LT);
TAG_LBRACE   : '{' -> type(LBRACE);
TAG_SPACE    : ([ \t\r\n]+ | '//' ~[\r\n]* | '/*' COMMENT_TEXT ('*/' | EOF)) -> skip;

// Between two JSX tags.
mode IN_ELEMENT;
TAG_START      : '<';
CLOSING_TAG    : '<' [ \t\r\n]* '/' ~[<>{}]* '>';
ELEMENT_LBRACE : '{' -> type(LBRACE);
ELEMENT_RBRACE : '}' -> type(RBRACE); // a mistake, which ends an element left open
ELEMENT_TEXT   : ~[<{}]+ -> skip;

// In a JSDoc comment, whose tags give JavaScript its types.
mode IN_DOC;
DOC_TAG  : '@' ('param' | 'return' 's'? | 'type' | 'typedef' | 'prop' 'erty'?);
DOC_TEXT : (~'@'+ | '@') -> skip;

mode AFTER_DOC_TYPE;
DOC_NAME  : LETTER (LETTER | [0-9.])* -> type(NAME);
DOC_SPACE : [ \t[]+ -> skip;
