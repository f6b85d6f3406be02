// The tokens of Dippin (.dip).
//
// The language is made of lines. lower/dip/layout.go runs this lexer over one
// line at a time, so EOF below is the end of the line's code. It supplies what
// no rule can: NL, INDENT, DEDENT and RAW.
lexer grammar DipLexer;

tokens {
    NL,     // the end of a line that holds code
    INDENT, // a line wider than the one before
    DEDENT, // one for each level that a narrower line closes
    RAW,    // the lines under a bare `key:`, untouched
    BRANCH  // the KEY `branch:` directly inside a parallel node
}

// No word is reserved: the parser's `name` rule takes every one of these.
DIP          : 'dip';
WORKFLOW     : 'workflow';
INPUTS       : 'inputs';
DEFAULTS     : 'defaults';
VARS         : 'vars';
EDGES        : 'edges';
AGENT        : 'agent';
HUMAN        : 'human';
TOOL         : 'tool';
SUBGRAPH     : 'subgraph';
CONDITIONAL  : 'conditional';
MANAGER_LOOP : 'manager_loop';
PARALLEL     : 'parallel';
FAN_IN       : 'fan_in';
WHEN         : 'when';
ON           : 'on';
LOOP         : 'loop';
ELSE         : 'else';

// These end a `when` condition. (`loop:` is here to be refused.) First on a
// line, an ATTRIBUTE is an ordinary KEY, and the rest of the line is a Value.
ATTRIBUTE : ('label' | 'choice' | 'weight' | 'restart' | 'override' | 'loop') Blank* ':';
KEY       : Word Blank* ':';

WORD            : Word;
STRING          : DoubleQuoted | SingleQuoted;
UNCLOSED_STRING : Unclosed;

ARROW      : '->';
BACK_ARROW : '<-';
COMMA      : ',';
OPERATOR   : '==' | '!=' | '<=' | '>=' | '=' | '!' | '<' | '>';
COLON      : ':';
PAREN      : '(' | ')';
BRACKET    : '[';

SPACE : Blank+ -> skip;

// The runtime's parser passes over these in silence. dipgen warns.
IGNORED : Ignored -> channel(HIDDEN);

// Cuts a line into its code and its comment. Only the first `#` outside quotes
// can start a comment, and only after a blank. A `'` opens a quote only where a
// value could begin, so the one in `don't` opens nothing.
mode Line;

CODE    : SingleQuoted Code* | Code+;
COMMENT : '#' ~'\n'* -> channel(HIDDEN);

fragment Code   : Opener SingleQuoted? | (DoubleQuoted | Unclosed | ~[#"' \t:=(,>]) '\''*;
fragment Opener : [ \t:=(,>];

// The rest of a field's line.
mode Value;

// The runtime's parser finds no token in this, and reads it as empty.
TOKENLESS      : (Ignored | Blank)+;
VALUE          : (DoubleQuoted | SingleQuoted | ~["'])+;
UNCLOSED_VALUE : Unclosed -> type(UNCLOSED_STRING);

fragment Blank        : [ \t];
fragment Word         : [A-Za-z0-9] [A-Za-z0-9_./-]*;
fragment Ignored      : ~[A-Za-z0-9:,()[<>=!"' \t];
fragment DoubleQuoted : '"' (~["\\] | '\\' .)* '"';
fragment Unclosed     : '"' (~["\\] | '\\' .)* '\\'? EOF;
fragment SingleQuoted : '\'' (~'\'' | '\'\'')* ('\'' | EOF);
