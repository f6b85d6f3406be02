// The syntax of Dippin (.dip), format versions 1 and 2.
//
// Which keys a body may hold, and their types, is the field table's business
// (ir/fields.go). The text of a `when` has its own grammar, in ../condition.
parser grammar DipParser;

options { tokenVocab = DipLexer; }

file : (tops+=top)* EOF;

top
    : DIP version=name NL
    | WORKFLOW title=name NL contents=workflowBody
    ;

workflowBody : INDENT (items+=item)* DEDENT;

item
    : header=field // goal, requires, start, exit, stylesheet
    | keyword=(DEFAULTS | VARS | INPUTS) NL fields=body
    | keyword=(AGENT | HUMAN | TOOL | SUBGRAPH | CONDITIONAL | MANAGER_LOOP) id=name NL fields=body
    | keyword=PARALLEL id=name (ARROW ends=names NL fields=body? | NL fields=body)
    | keyword=FAN_IN id=name BACK_ARROW ends=names NL fields=body?
    | keyword=EDGES NL routes=edges
    ;

body : INDENT (fields+=field)* DEDENT;

// Only an input and a branch may have a body of their own.
field
    : key=KEY (value=(VALUE | TOKENLESS) NL | NL value=RAW?) fields=body?
    | key=BRANCH target=name NL fields=body?
    ;

edges : INDENT (routes+=route)* DEDENT;

route
    : ELSE ARROW to=name (surplus+=~(NL | UNCLOSED_STRING))* NL
    | from=source ARROW to=name (attributes+=attribute)* NL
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
