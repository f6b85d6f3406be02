// The tokens of .rag, the graph language of TinyAgents, with dipgen's extensions.
//
// lower/rag/scan.go adds the two things that no rule here can say: white space
// beyond ASCII is skipped too, and a DURATION that runs into a name is none.
lexer grammar RagLexer;

// No word is reserved: the parser's `name` rule takes every one of these.
AGENT      : 'agent';
ALLOW      : 'allow';
CHANNEL    : 'channel';
CHECKPOINT : 'checkpoint';
COMMAND    : 'command';
DEFAULTS   : 'defaults';
DELIVERY   : 'delivery';
GOTO       : 'goto';
GRAPH      : 'graph';
HUMAN      : 'human';
INPUT      : 'input';
INTERRUPT  : 'interrupt';
JOIN       : 'join';
KIND       : 'kind';
METADATA   : 'metadata';
MODEL      : 'model';
NEXT       : 'next';
NODE       : 'node';
OPTIONS    : 'options';
OUTPUT     : 'output';
PARENT     : 'parent';
PROMPT     : 'prompt';
RETRY      : 'retry';
ROUTES     : 'routes';
SCRIPT     : 'script';
SEND       : 'send';
SENDS      : 'sends';
SOURCES    : 'sources';
START      : 'start';
STATE      : 'state';
STEERING   : 'steering';
SYSTEM     : 'system';
TIMEOUT    : 'timeout';
TOOLS      : 'tools';
UPDATE     : 'update';

ID       : [A-Za-z_] [A-Za-z0-9_]*;
NUMBER   : '-'? Decimal;
DURATION : (Decimal ('ns' | 'us' | 'ms' | 's' | 'm' | 'h'))+;

// Which escapes exist is checked later, so that a bad one is a single error.
STRING          : '"' Character* '"';
UNCLOSED_STRING : '"' Character* '\\'?;

LONG_STRING          : LongOpening (LongLine '\n')* Blank* '"""';
UNCLOSED_LONG_STRING : LongOpening (LongLine '\n')* LongLine EOF;

LBRACE   : '{';
RBRACE   : '}';
LBRACKET : '[';
RBRACKET : ']';
COMMA    : ',';
ARROW    : '->';
COLON    : ':';
QUESTION : '?';

COMMENT : '//' ~'\n'* -> channel(HIDDEN);
SPACE   : [ \t\n\r\f\u000B]+ -> skip;

fragment Blank       : [ \t];
fragment Decimal     : [0-9]+ ('.' [0-9]+)?;
fragment Character   : ~["\\\n] | '\\' ~'\n';
fragment LongOpening : '"""' Blank* '\r'? '\n';

// Any line that does not begin, after its blanks, with three quotes.
fragment LongLine : Blank* (~[ \t"\n] ~'\n'* | '"' '"'? (~["\n] ~'\n'*)?)?;

// Reads the `2` of `2sx`.
mode NumberOnly;

LEADING_NUMBER : Decimal -> type(NUMBER), mode(DEFAULT_MODE);
