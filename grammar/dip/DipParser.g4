// The syntax of Dippin (.dip), format versions 1 and 2.
//
// Which keys a body may hold, and their types, is the field table's business
// (ir/fields.go). The text of a `when` has its own grammar, in ../condition.
parser grammar DipParser;

options { tokenVocab = DipLexer; }

file : top* EOF;

top
    : DIP version=name end=NL
    | title=workflowLine workflowBody
    ;

workflowLine : WORKFLOW id=name NL;

workflowBody : INDENT item* DEDENT;

// Every declaration needs a body, but for one that lists its ends.
item
    : header=field // goal, requires, start, exit, stylesheet
    | head=declaration fields=body?
    | EDGES NL edges
    ;

declaration
    : keyword=(DEFAULTS | VARS | INPUTS) end=NL
    | keyword=(AGENT | HUMAN | TOOL | SUBGRAPH | CONDITIONAL | MANAGER_LOOP) id=name end=NL
    | keyword=PARALLEL id=name (ARROW ends=names)? end=NL
    | keyword=FAN_IN id=name BACK_ARROW ends=names end=NL
    ;

body : INDENT (fields+=field)* DEDENT;

// Only an input and a branch may have a body of their own.
field
    : key=KEY (value=(VALUE | TOKENLESS) end=NL | end=NL value=RAW?) fields=body?
    | key=BRANCH target=name end=NL fields=body?
    ;

edges : INDENT route* DEDENT;

route
    : ELSE ARROW to=name (surplus+=~(NL | UNCLOSED_STRING))* end=NL
    | from=source ARROW to=name (attributes+=attribute)* end=NL
    ;

attribute
    : key=WHEN (condition+=~(NL | LOOP | ATTRIBUTE | UNCLOSED_STRING))*
    | key=ON value=name
    | key=LOOP
    | key=ATTRIBUTE value=name
    ;

names : list+=name (COMMA list+=name)*;

name
    : WORD | STRING | DIP | WORKFLOW | INPUTS | DEFAULTS | VARS | EDGES | AGENT | HUMAN | TOOL
    | SUBGRAPH | CONDITIONAL | MANAGER_LOOP | PARALLEL | FAN_IN | WHEN | ON | LOOP | ELSE
    ;

// A name, but for `else`.
source
    : WORD | STRING | DIP | WORKFLOW | INPUTS | DEFAULTS | VARS | EDGES | AGENT | HUMAN | TOOL
    | SUBGRAPH | CONDITIONAL | MANAGER_LOOP | PARALLEL | FAN_IN | WHEN | ON | LOOP
    ;
