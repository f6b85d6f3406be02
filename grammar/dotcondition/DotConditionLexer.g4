// The tokens of a `condition` in a DOT pipeline.
lexer grammar DotConditionLexer;

// The words `or` and `and` also occur in bare values ("Save and exit"). Unless
// a comparison follows, lower/dot/condition.go makes them WORDs.
OR  : '||' | 'or';
AND : '&&' | 'and';
NOT : '!' | 'not';

COMPARATOR
    : '=' | '==' | '!=' | 'contains' | 'startswith' | 'endswith' | 'in'
    | '<' | '<=' | '>' | '>=' | 'matches'
    ;

OPEN  : '(';
CLOSE : ')';

STRING : '"' (~["\\] | '\\' .)* '"' | '\'' ~'\''* '\'';
WORD   : ~["' \t\r\n=!<>()&|] ~[ \t\r\n=!<>()&|]*;

SPACE : [ \t\r\n]+ -> skip;
MARK  : ['&|];

UNCLOSED_STRING : '"' (~["\\] | '\\' .)* '\\'? EOF;
