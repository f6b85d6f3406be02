// The syntax of Protocol Buffers. At the start of a statement a keyword is taken
// as a keyword, as protoc takes it.
// generate: ordered choice
// generate: flat tree
parser grammar ProtobufParser;

options { tokenVocab = ProtobufLexer; }

protoFile : statement* EOF;

statement
    : SYNTAX ASSIGN STRING+ SEMI
    | packageClause | importClause | option
    | VISIBILITY? (message | enumeration) | service | extend
    | SEMI
    ;

packageClause : PACKAGE path SEMI;
importClause  : IMPORT (PUBLIC | WEAK | OPTION)? STRING+ SEMI;

message : MESSAGE name members;
extend  : EXTEND path members;
oneof   : ONEOF name members;
members : LBRACE member* RBRACE;
member
    : option | VISIBILITY? (message | enumeration) | extend | oneof
    | RANGES (NUMBER | STRING | SIGN | COMMA | name)+ settings? SEMI
    | LABEL? (group | field)
    | SEMI
    ;

field : (MAP LESS path COMMA path GREATER | path) name ASSIGN NUMBER settings? SEMI;
group : GROUP name ASSIGN NUMBER settings? members;

enumeration : ENUM name enumerators;
enumerators : LBRACE enumerator* RBRACE;
enumerator
    : option
    | RANGES (NUMBER | STRING | SIGN | COMMA | name)+ SEMI
    | name ASSIGN SIGN? NUMBER settings? SEMI
    | SEMI
    ;

service : SERVICE name methods;
methods : LBRACE method* RBRACE;
method
    : option
    | RPC name LPAREN STREAM? path RPAREN RETURNS LPAREN STREAM? path RPAREN (LBRACE (option | SEMI)* RBRACE | SEMI)
    | SEMI
    ;

option     : OPTION optionName ASSIGN constant SEMI;
settings   : LBRACK optionName ASSIGN constant (COMMA optionName ASSIGN constant)* RBRACK;
optionName : (name | LPAREN path RPAREN) (DOT (name | LPAREN path RPAREN))*;
constant   : SIGN? (NUMBER | path) | STRING+ | aggregate;

// A message in the text format, which defines and uses nothing.
aggregate : LBRACE (aggregate | ~(LBRACE | RBRACE))* RBRACE;

path : DOT? name (DOT name)*;
name
    : NAME | SYNTAX | PACKAGE | IMPORT | PUBLIC | WEAK | OPTION | VISIBILITY | MESSAGE | ENUM | SERVICE
    | RPC | RETURNS | STREAM | EXTEND | ONEOF | MAP | GROUP | LABEL | RANGES
    ;
