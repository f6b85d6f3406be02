// The tokens of Go. The driver turns a line break into SEMI where the language
// says so. Operators that only ever stand between two operands are one token type.
lexer grammar GoLexer;

BREAK     : 'break' | 'continue' | 'goto' | 'fallthrough';
CASE      : 'case';
CHAN      : 'chan';
CONST     : 'const';
DEFAULT   : 'default';
DEFER     : 'defer' | 'go';
ELSE      : 'else';
FOR       : 'for';
FUNC      : 'func';
IF        : 'if';
IMPORT    : 'import';
INTERFACE : 'interface';
MAP       : 'map';
PACKAGE   : 'package';
RANGE     : 'range';
RETURN    : 'return';
STRUCT    : 'struct';
SWITCH    : 'switch' | 'select';
TYPE      : 'type';
VAR       : 'var';

NAME : [a-zA-Z_\u0080-\u{10FFFF}] [a-zA-Z0-9_\u0080-\u{10FFFF}]*;

NUMBER : '0' [xX] ([0-9a-fA-F_.i] | [pP] [+-]?)* | '.'? [0-9] ([0-9a-zA-Z_.] | [eE] [+-])*;
RUNE   : '\'' (~['\\\n] | '\\' ~'\n')* '\''?;
STRING : '"' (~["\\\n] | '\\' ~'\n')* '"'? | '`' ~'`'* ('`' | EOF);

LPAREN   : '(';
RPAREN   : ')';
LBRACK   : '[';
RBRACK   : ']';
LBRACE   : '{';
RBRACE   : '}';
COMMA    : ',';
SEMI     : ';';
COLON    : ':';
DOT      : '.';
ELLIPSIS : '...';
DEFINE   : ':=';
ASSIGN   : '=';
UPDATE   : ([-+*/%&|^] | '<<' | '>>' | '&^') '=';
STEP     : '++' | '--';
ARROW    : '<-';
STAR     : '*';
PIPE     : '|';
TILDE    : '~';
NOT      : '!';
SIGN     : [-+^&];
COMPARE  : '==' | '!=' | '<' | '<=' | '>' | '>=' | '&&' | '||';
OPERATOR : [/%] | '<<' | '>>' | '&^';

COMMENT : ('//' ~'\n'* | '/*' (~'*' | '*'+ ~[*/])* '*'* ('*/' | EOF)) -> channel(HIDDEN);
NEWLINE : '\n' [ \t\r\n]* -> channel(HIDDEN);
SPACE   : [ \t\r]+ -> skip;
