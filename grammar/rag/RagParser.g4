// The syntax of .rag. Line breaks mean nothing, and items come in any order.
//
// Rules come in pairs: a body, which is a pair of brackets, and the items that
// it repeats. lower/rag/parse.go builds the syntax tree from just that.
parser grammar RagParser;

options { tokenVocab = RagLexer; }

file : declaration* EOF;

declaration
    : GRAPH name graphBody
    | STATE name stateBody
    ;

graphBody : LBRACE graphItem* RBRACE;

graphItem
    : (START | CHECKPOINT | INTERRUPT) name
    | DEFAULTS pairs
    | (INPUT | OUTPUT) shape
    | CHANNEL name name argument* // its name and its reducer
    | JOIN names ARROW name
    | NODE name nodeBody
    | edgeSource ARROW name
    // These three words open an extension, unless an arrow makes them an edge.
    | STATE (name stateBody? | ARROW name)
    | ALLOW (name strings | ARROW name)
    | METADATA (pairs | ARROW name)
    ;

nodeBody : LBRACE nodeItem* RBRACE;

nodeItem
    : (KIND | NEXT | CHECKPOINT) name
    | (MODEL | PROMPT | SYSTEM | AGENT | GRAPH | SCRIPT | INPUT) text
    | (TOOLS | OPTIONS) strings
    | SOURCES names
    | ROUTES routes
    | COMMAND commandBody
    | SENDS sends
    | TIMEOUT literal
    | (RETRY | METADATA) pairs
    | STEERING steeringBody
    ;

routes : LBRACE route* RBRACE;
route  : name ARROW name;

commandBody : LBRACE commandItem* RBRACE;
commandItem : GOTO name | UPDATE pairs;

sends : LBRACKET (send COMMA?)* RBRACKET;
send  : SEND name text?;

steeringBody : LBRACE steeringItem* RBRACE;
steeringItem : (PARENT | HUMAN) ALLOW strings | DELIVERY text;

// A field without a reducer is read, so that the error can say just that.
stateBody  : LBRACE stateField* RBRACE;
stateField : name COLON (name | LBRACKET name RBRACKET) QUESTION? (name argument*)?;

pairs : LBRACE pair* RBRACE;
pair  : name COLON? literal;

shape      : LBRACE shapeField* RBRACE;
shapeField : name COLON? name; // its name and its type

names       : LBRACKET (nameEntry (COMMA nameEntry)* COMMA?)? RBRACKET;
nameEntry   : name;
strings     : LBRACKET (stringEntry (COMMA stringEntry)* COMMA?)? RBRACKET;
stringEntry : text;

literal  : argument | name; // true and false are names
argument : STRING | LONG_STRING | NUMBER | DURATION;
text     : STRING | LONG_STRING;

name
    : edgeSource | START | CHECKPOINT | INTERRUPT | DEFAULTS | INPUT | OUTPUT | CHANNEL | JOIN | NODE
    | STATE | ALLOW | METADATA
    ;

// A name that opens no other item of a graph.
edgeSource
    : ID | AGENT | COMMAND | DELIVERY | GOTO | GRAPH | HUMAN | KIND | MODEL | NEXT | OPTIONS | PARENT | PROMPT
    | RETRY | ROUTES | SCRIPT | SEND | SENDS | SOURCES | STEERING | SYSTEM | TIMEOUT | TOOLS | UPDATE
    ;
