// The tokens of Protocol Buffers: proto2, proto3 and the editions. No keyword is
// reserved, so the parser takes each of them as a name too.
lexer grammar ProtobufLexer;

SYNTAX     : 'syntax' | 'edition';
PACKAGE    : 'package';
IMPORT     : 'import';
PUBLIC     : 'public';
WEAK       : 'weak';
OPTION     : 'option';
VISIBILITY : 'export' | 'local';
MESSAGE    : 'message';
ENUM       : 'enum';
SERVICE    : 'service';
RPC        : 'rpc';
RETURNS    : 'returns';
STREAM     : 'stream';
EXTEND     : 'extend';
ONEOF      : 'oneof';
MAP        : 'map';
GROUP      : 'group';
LABEL      : 'optional' | 'required' | 'repeated';
RANGES     : 'reserved' | 'extensions';

NAME   : [a-zA-Z_] [a-zA-Z0-9_]*;
NUMBER : '.'? [0-9] ([0-9a-zA-Z_.] | [eE] [+-])*;
STRING : '"' (~["\\\n] | '\\' ~'\n')* '"'? | '\'' (~['\\\n] | '\\' ~'\n')* '\''?;

LPAREN : '(';
RPAREN : ')';
LBRACK : '[';
RBRACK : ']';
LBRACE : '{';
RBRACE : '}';
LESS   : '<';
GREATER : '>';
COMMA  : ',';
SEMI   : ';';
DOT    : '.';
ASSIGN : '=';
SIGN   : [-+];
MARK   : [:/];

COMMENT : ('//' ~'\n'* | '/*' (~'*' | '*'+ ~[*/])* '*'* ('*/' | EOF)) -> channel(HIDDEN);
SPACE   : [ \t\r\n\f\u000B]+ -> skip;
