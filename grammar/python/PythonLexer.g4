// The tokens of Python 3. The driver supplies INDENT and DEDENT, drops line breaks
// within brackets, finds the soft keywords, and moves in and out of f-strings.
lexer grammar PythonLexer;

tokens { INDENT, DEDENT, MATCH, CASE, TYPE }

AND      : 'and';
AS       : 'as';
ASSERT   : 'assert';
ASYNC    : 'async';
AWAIT    : 'await';
CLASS    : 'class';
CONSTANT : 'None' | 'True' | 'False' | '...';
DEF      : 'def';
DEL      : 'del';
ELIF     : 'elif';
ELSE     : 'else';
EXCEPT   : 'except';
FINALLY  : 'finally';
FOR      : 'for';
FROM     : 'from';
GLOBAL   : 'global' | 'nonlocal';
IF       : 'if';
IMPORT   : 'import';
IN       : 'in';
IS       : 'is';
JUMP     : 'break' | 'continue';
LAMBDA   : 'lambda';
NOT      : 'not';
OR       : 'or';
PASS     : 'pass';
RAISE    : 'raise';
RETURN   : 'return';
TRY      : 'try';
WHILE    : 'while';
WITH     : 'with';
YIELD    : 'yield';

STRING
    : ([uUbBrR] | [bB] [rR] | [rR] [bB])?
      ( '"""' ('"'? '"'? (~["\\] | '\\' .))* ('"""' | '"'? '"'? '\\'? EOF)
      | '\'\'\'' ('\''? '\''? (~['\\] | '\\' .))* ('\'\'\'' | '\''? '\''? '\\'? EOF)
      | '"' (~["\\\n] | '\\' '\r'? .)* '"'?
      | '\'' (~['\\\n] | '\\' '\r'? .)* '\''?
      );
FORMAT_START : ([fFtT] [rR]? | [rR] [fFtT]) ('"""' | '\'\'\'' | '"' | '\'');

NAME : [a-zA-Z_\u0080-\u{10FFFF}] [a-zA-Z0-9_\u0080-\u{10FFFF}]*;
NUMBER
    : '0' [xXoObB] [0-9a-fA-F_]+
    | ([0-9] [0-9_]* ('.' [0-9_]*)? | '.' [0-9] [0-9_]*) ([eE] [+-]? [0-9_]+)? [jJlL]?;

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
ARROW    : '->';
ASSIGN   : '=';
WALRUS   : ':=';
UPDATE   : ([-+*/%&|^@] | '<<' | '>>' | '**' | '//') '=';
STAR     : '*' | '**';
SLASH    : '/';
PIPE     : '|';
AT       : '@';
SIGN     : [-+~];
BANG     : '!';
COMPARE  : '==' | '!=' | '<' | '<=' | '>' | '>=';
OPERATOR : [%&^] | '<<' | '>>' | '//';

// A line break comes with the indentation after it.
NEWLINE : '\n' [ \t\f\r\n]*;
COMMENT : '#' ~'\n'* -> channel(HIDDEN);
SPACE   : ([ \t\f\r] | '\\' '\r'? '\n')+ -> skip;

// The text of an f-string or t-string. The driver knows which quote ends it.
mode FORMAT;

FORMAT_TEXT  : (~[{"'\\\n] | '{{' | '\\' '\r'? ~'{' | '\\N{' [A-Z] [-A-Z0-9 ]+ '}')+ | [\\\n];
FORMAT_END   : ["'];
FORMAT_FIELD : '{' -> type(LBRACE);

// What follows the colon in a replacement field.
mode FORMAT_SPEC;

SPEC_TEXT  : (~[{}\n]+ | '\n') -> type(FORMAT_TEXT);
SPEC_FIELD : '{' -> type(LBRACE);
SPEC_END   : '}' -> type(RBRACE);
