// The syntax of a Dippin condition. It has no parentheses: `or` binds loosest,
// then `and`, then `not`.
parser grammar ConditionParser;

options { tokenVocab = ConditionLexer; }

condition : alternatives+=conjunction (OR alternatives+=conjunction)* EOF;

conjunction : terms+=term (AND terms+=term)*;

// Any token can be a value, `and` and `not` included.
term : negated=negation | variable=~NOT infixNot=NOT? operator=COMPARATOR
       value=(WORD | STRING | OR | AND | NOT | COMPARATOR | UNSUPPORTED);

negation : NOT operand=term;
