// The syntax of Go, generics included. The next token settles every choice, so
// a few rules take more than the language does, and lowering tells the cases
// apart. Operators have no precedence, which no name's meaning depends on.
// generate: ordered choice
// generate: flat tree
parser grammar GoParser;

options { tokenVocab = GoLexer; }

sourceFile : (declaration | SEMI)* EOF;

declaration
    : PACKAGE NAME
    | IMPORT (importSpec | LPAREN importSpec? (SEMI importSpec?)* RPAREN)
    | function | types | constants | variables
    ;

importSpec : (NAME | DOT)? STRING;
function   : FUNC parameters? NAME typeParameters? signature block?;
types      : TYPE (typeSpec | LPAREN typeSpec? (SEMI typeSpec?)* RPAREN);
constants  : CONST (valueSpec | LPAREN valueSpec? (SEMI valueSpec?)* RPAREN);
variables  : VAR (valueSpec | LPAREN valueSpec? (SEMI valueSpec?)* RPAREN);
valueSpec  : NAME (COMMA NAME)* typeExpr? (ASSIGN expression (COMMA expression)*)?;
typeSpec   : NAME typeParameters? ASSIGN? typeExpr;

// After a type's name, brackets without a constraint in them are those of a slice or array.
typeParameters : LBRACK (typeParameter (COMMA typeParameter?)* | expression)? RBRACK;
typeParameter  : NAME (length | constraint)?;
length         : (DOT NAME | arguments | (STAR | SIGN | OPERATOR | PIPE) expression)+;
constraint     : TILDE? typeExpr (PIPE TILDE? typeExpr)*;

// Types

typeExpr
    : NAME (DOT NAME)? typeArguments?
    | STAR typeExpr
    | LPAREN typeExpr RPAREN
    | FUNC signature
    | ARROW channelType
    | sliceType | mapType | channelType | structType | interfaceType
    ;

typeArguments : LBRACK typeExpr (COMMA typeExpr?)* RBRACK;
sliceType     : LBRACK (ELLIPSIS | expression)? RBRACK typeExpr;
mapType       : MAP LBRACK typeExpr RBRACK typeExpr;
channelType   : CHAN ARROW? typeExpr;
structType    : STRUCT LBRACE field? (SEMI field?)* RBRACE;
interfaceType : INTERFACE LBRACE interfaceElement? (SEMI interfaceElement?)* RBRACE;

// A first NAME with no type after it is itself a type: `Base`, `io.Reader`, `List[T]`.
field
    : (NAME (DOT NAME typeArguments? | brackets typeExpr? | (COMMA NAME)+ typeExpr | typeExpr)? | typeExpr) STRING?;
parameter
    : NAME (DOT NAME typeArguments? | brackets typeExpr? | ELLIPSIS? typeExpr)? | ELLIPSIS? typeExpr;
interfaceElement
    : NAME (signature | (DOT NAME)? typeArguments? (PIPE constraint)?) | constraint;

signature  : parameters (parameters | typeExpr)?;
parameters : LPAREN (parameter (COMMA parameter?)*)? RPAREN;

// Statements

block : LBRACE statement? (SEMI statement?)* RBRACE;

// A label is a statement that ends in a colon.
statement
    : expression (COMMA expression)*
      ((DEFINE | ASSIGN | UPDATE | ARROW) expression (COMMA expression)* | STEP | COLON statement?)?
    | RETURN (expression (COMMA expression)*)?
    | DEFER expression
    | BREAK NAME?
    | ifStatement | forStatement | switchStatement | block | types | constants | variables
    ;

ifStatement     : IF header? (SEMI header)? block (ELSE (IF header? (SEMI header)?)? block)*;
forStatement    : FOR header? (SEMI header? SEMI header?)? block;
switchStatement : SWITCH header? (SEMI header?)? LBRACE clause* RBRACE;
clause          : (CASE guard | DEFAULT) COLON statement? (SEMI statement?)*;
guard           : expression (COMMA expression)* ((DEFINE | ASSIGN | ARROW) expression)?;

header
    : RANGE headerExpression
    | headerExpression (COMMA headerExpression)*
      ((DEFINE | ASSIGN | UPDATE | ARROW) RANGE? headerExpression (COMMA headerExpression)* | STEP)?
    ;

// Expressions. One holds its operands and their suffixes side by side.

expression
    : (STAR | SIGN | NOT | ARROW)* (NAME | NUMBER | RUNE | STRING | operand)
      (DOT (NAME | assertion) | arguments | brackets | literal)*
      ((STAR | SIGN | PIPE | COMPARE | OPERATOR)
       (STAR | SIGN | NOT | ARROW)* (NAME | NUMBER | RUNE | STRING | operand)
       (DOT (NAME | assertion) | arguments | brackets | literal)*)*
    ;

// Before a block, a brace after a name opens the block rather than a literal.
headerExpression
    : (STAR | SIGN | NOT | ARROW)* (NAME | NUMBER | RUNE | STRING | operand)
      (DOT (NAME | assertion) | arguments | brackets)*
      ((STAR | SIGN | PIPE | COMPARE | OPERATOR) headerExpression)?
    ;

operand
    : LPAREN expression RPAREN
    | FUNC signature block?
    | (sliceType | mapType | structType) literal?
    | channelType | interfaceType
    ;

assertion : LPAREN (TYPE | typeExpr) RPAREN;
arguments : LPAREN (expression ELLIPSIS? (COMMA (expression ELLIPSIS?)?)*)? RPAREN;
brackets  : LBRACK expression? ((COLON | COMMA) expression?)* RBRACK;
literal   : LBRACE ((expression | literal) (COLON (expression | literal))? COMMA?)* RBRACE;
