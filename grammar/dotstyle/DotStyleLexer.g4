// The tokens of a `model_stylesheet` in a DOT pipeline.
lexer grammar DotStyleLexer;

OPEN_BRACE  : '{';
CLOSE_BRACE : '}';
COMMA       : ',';
SEMICOLON   : ';';
COLON       : ':' -> pushMode(Value);

NAME : ~[{},;:/ \t\r\n]+;

COMMENT : Comment -> skip;
SPACE   : [ \t\r\n]+ -> skip;

fragment Comment : '/*' (~'*' | '*'+ ~[*/])* ('*'+ '/' | '*'* EOF);

// A value ends with its line, so a forgotten `;` swallows nothing.
mode Value;

VALUE         : ('"' ~["\n]* '"' | Bare+ ([ \t]+ Bare+)*) -> popMode;
VALUE_COMMENT : Comment -> skip;
VALUE_SPACE   : [ \t\r\n]+ -> skip;

fragment Bare : ~[{};/ \t\r\n] | '/'+ ~[{};/* \t\r\n];
