// The tokens of a Dippin condition: an edge's `when`, a `stop_condition` or a
// `steer_condition`.
lexer grammar ConditionLexer;

OR  : 'or';
AND : 'and';
NOT : 'not';

COMPARATOR : '=' | '==' | '!=' | 'contains' | 'startswith' | 'endswith' | 'in';

// Tokens, so that they end a word, but not operators of the language.
UNSUPPORTED : '<' | '>' | '<=' | '>=' | '!';

STRING : '"' (~["\\] | '\\' .)* ('"' | '\\'? EOF) | '\'' ~'\''* ('\'' | EOF);
WORD   : ~["' \t=!<>] ~[ \t=!<>]*;

SPACE : [ \t]+ -> skip;
