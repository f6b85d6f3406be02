// The syntax of a `condition` in a DOT pipeline: all that any of the runtimes
// accepts, which is more than .dip can say.
parser grammar DotConditionParser;

options { tokenVocab = DotConditionLexer; }

// generate: ordered choice

condition : whole=disjunction EOF;

disjunction : alternatives+=conjunction (OR alternatives+=conjunction)*;

conjunction : terms+=term (AND terms+=term)*;

// A variable alone tests that it is set.
term
    : NOT negated=term
    | OPEN group=disjunction CLOSE
    | variable=(WORD | STRING) (infixNot=NOT? operator=COMPARATOR operand=value)?
    ;

// A bare value runs to the end of its clause, spaces and operators included.
value : (WORD | STRING | COMPARATOR | NOT | MARK | OPEN value CLOSE)*;
