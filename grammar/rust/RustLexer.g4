// The tokens of Rust, of every edition.
//
// The driver in lower/code/rust finds the end of a raw string, which no regular rule
// can, turns a weak keyword into a NAME where it is used as one, and supplies
// the tokens declared here.
lexer grammar RustLexer;

tokens {
    MACRO_OPEN,  // the outer brackets of a macro's arguments or rules, of any shape
    MACRO_CLOSE,
    OPEN_RANGE   // a `..` with nothing on its right
}

AS       : 'as';
BREAK    : 'break';
CONST    : 'const';
CONTINUE : 'continue';
ELSE     : 'else';
ENUM     : 'enum';
EXTERN   : 'extern';
FN       : 'fn';
FOR      : 'for';
IF       : 'if';
IMPL     : 'impl';
IN       : 'in';
LET      : 'let';
LOOP     : 'loop';
MATCH    : 'match';
MOD      : 'mod';
MUT      : 'mut';
REF      : 'ref';
RETURN   : 'return' | 'yield';
STATIC   : 'static';
STRUCT   : 'struct';
TRAIT    : 'trait';
TYPE     : 'type';
USE      : 'use';
WHERE    : 'where';
WHILE    : 'while';

QUALIFIER    : 'unsafe' | 'move';
EXTERN_CRATE : 'extern' BLANK+ 'crate';
// One token, since in `struct S(pub (A, B))` the parentheses are a type.
PUB : 'pub' (BLANK* '(' BLANK* ('crate' | 'self' | 'super' | 'in' BLANK [a-zA-Z0-9_:$ ]+) BLANK* ')')?;

// Weak keywords.
DYN            : 'dyn';
MACRO          : 'macro';
MACRO_RULES    : 'macro_rules';
UNION          : 'union';
WEAK_QUALIFIER : 'async' | 'auto' | 'box' | 'default' | 'gen' | 'raw' | 'safe' | 'try';

// Also `self`, `Self`, `super`, `crate`, `_` and a macro's `$x`.
NAME     : ('r#' | '$')? WORD;
LIFETIME : '\'' 'r#'? WORD;

// The point of `1.` is left to the parser, because of `1..2` and `1.max(2)`.
NUMBER     : [0-9] [0-9a-zA-Z_]* ('.' [0-9] [0-9a-zA-Z_]*)?;
CHARACTER  : 'b'? '\'' (~['\\\n\u0080-\u{10FFFF}] | [\u0080-\u{10FFFF}]+ | '\\' ~'\n' [0-9a-fA-F_{}]*) '\'';
STRING     : [bc]? '"' STRING_TEXT '"';
RAW_STRING : [bc]? 'r' '#'* '"'; // the start of one
UNCLOSED   : [bc]? '"' STRING_TEXT;

LPAREN   : '(';
RPAREN   : ')';
LBRACKET : '[';
RBRACKET : ']';
LBRACE   : '{';
RBRACE   : '}';

// `<<`, `>>` and `>=` are several tokens, since each angle may belong to generics.
LT : '<';
GT : '>';

AMPERSAND : '&' | '&&';
ARROW     : '->';
ASSIGN    : '=';
AT        : '@';
BAR       : '|';
BARS      : '||';
COLON     : ':';
COLONS    : '::';
COMMA     : ',';
DOT       : '.';
FAT_ARROW : '=>';
MINUS     : '-';
NOT       : '!';
PLUS      : '+';
POUND     : '#';
POUND_NOT : '#!';
QUESTION  : '?';
RANGE     : '..' [.=]?;
SEMI      : ';';
STAR      : '*';
OPERATOR  : [/%^] | [-+*/%^&|=!<] '=';
SIGIL     : [$~];

COMMENT       : ('//' | '#!/') ~[\r\n]*;
BLOCK_COMMENT : '/*' -> pushMode(IN_COMMENT);
SPACE         : BLANK+ -> skip;

fragment BLANK       : [ \t\r\n\f];
fragment WORD        : [a-zA-Z_\u0080-\u{10FFFF}] [a-zA-Z0-9_\u0080-\u{10FFFF}]*;
fragment STRING_TEXT : (~["\\] | '\\' .)*;

// Block comments nest.
mode IN_COMMENT;
INNER_COMMENT : '/*' -> pushMode(IN_COMMENT), skip;
COMMENT_END   : '*/' -> popMode;
COMMENT_TEXT  : (~[*/]+ | [*/]) -> skip;
