// The tokens of Graphviz's DOT, and of the pipelines that Attractor runtimes
// write in it.
lexer grammar DotLexer;

STRICT   : [sS] [tT] [rR] [iI] [cC] [tT];
DIGRAPH  : [dD] [iI] Graph;
SUBGRAPH : [sS] [uU] [bB] Graph;
GRAPH    : Graph;
NODE     : [nN] [oO] [dD] [eE];
EDGE     : [eE] [dD] [gG] [eE];

// Graphviz's names and numerals, and the bare forms that only pipelines have:
// human.default_choice, 300s, claude-opus-4-6, openai/gpt-5.
WORD : '-'? Letter+ ([-/] Letter+)*;

STRING          : '"' Quoted* '"';
UNCLOSED_STRING : '"' Quoted* '\\'? EOF;

ARROW         : '->';
DASHES        : '--';
OPEN_BRACE    : '{';
CLOSE_BRACE   : '}';
OPEN_BRACKET  : '[';
CLOSE_BRACKET : ']';
EQUALS        : '=';
COMMA         : ',';
SEMICOLON     : ';';
COLON         : ':';
PLUS          : '+';

COMMENT          : (('//' | '#') ~'\n'* | '/*' Commented* '*'+ '/') -> channel(HIDDEN);
UNCLOSED_COMMENT : '/*' Commented* '*'* EOF;
SPACE            : [ \t\r\n\f]+ -> skip;

HTML_START : '<' -> more, pushMode(Html);

fragment Graph     : [gG] [rR] [aA] [pP] [hH];
fragment Letter    : [A-Za-z0-9_.\u0080-\u{10FFFF}];
fragment Quoted    : ~["\\] | '\\' .;
fragment Commented : ~'*' | '*'+ ~[*/];

// An HTML string runs to the `>` that balances its `<`.
mode Html;

HTML      : '>' -> popMode;
HTML_TAG  : '<' -> more, pushMode(Tag);
HTML_TEXT : ~[<>]+ -> more;

mode Tag;

TAG_END   : '>' -> more, popMode;
TAG_START : '<' -> more, pushMode(Tag);
TAG_TEXT  : ~[<>]+ -> more;
