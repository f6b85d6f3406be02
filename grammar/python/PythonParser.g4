// The syntax of Python 3, up to 3.14. The next token settles every choice, so
// targets and patterns are read as expressions. Operators have no precedence;
// lowering minds the few that a name's meaning depends on.
// generate: ordered choice
// generate: flat tree
parser grammar PythonParser;

options { tokenVocab = PythonLexer; }

module : statement* EOF;

statement
    : decorator* ASYNC? (function | classDefinition | forStatement | withStatement)
    | ifStatement | whileStatement | tryStatement | matchStatement
    | simple (SEMI simple?)* NEWLINE
    ;

block : COLON (NEWLINE INDENT statement* DEDENT | simple (SEMI simple?)* NEWLINE);

decorator       : AT expression NEWLINE;
function        : DEF NAME typeParameters? LPAREN (parameter (COMMA parameter?)*)? RPAREN (ARROW expression)? block;
classDefinition : CLASS NAME typeParameters? arguments? block;
typeParameters  : LBRACK parameter (COMMA parameter?)* RBRACK;
parameter       : (STAR NAME? | NAME | SLASH) (COLON expression)? (ASSIGN expression)?;

ifStatement    : IF expression block (ELIF expression block)* (ELSE block)?;
whileStatement : WHILE expression block (ELSE block)?;
forStatement   : FOR targets IN expressions block (ELSE block)?;
withStatement  : WITH expression (COMMA expression)* block;
tryStatement   : TRY block (EXCEPT STAR? expressions? block)* (ELSE block)? (FINALLY block)?;
matchStatement : MATCH expressions COLON NEWLINE INDENT caseClause* DEDENT;
caseClause     : CASE pattern (COMMA pattern?)* (IF expression)? block;
pattern        : (STAR | SIGN)* primary ((PIPE | SIGN | AS) SIGN? primary)*;

simple
    : expressions (COLON expression)? ((ASSIGN | UPDATE) expressions)*
    | RETURN expressions?
    | RAISE (expression (FROM expression | COMMA expressions)?)?
    | (ASSERT | DEL) expressions
    | GLOBAL NAME (COMMA NAME)*
    | IMPORT importedModule (COMMA importedModule)*
    | FROM modulePath IMPORT (STAR | importedName (COMMA importedName)* | LPAREN importedName (COMMA importedName?)* RPAREN)
    | TYPE NAME typeParameters? ASSIGN expression
    | PASS | JUMP
    ;

importedModule : modulePath (AS NAME)?;
importedName   : NAME (AS NAME)?;
modulePath     : (DOT | CONSTANT | NAME)+; // three dots are one token

expressions : expression (COMMA expression?)*;
targets     : STAR? primary (COMMA (STAR? primary)?)*;

// `as` is taken here so that the items of a `with` may stand in parentheses.
expression
    : (NOT | SIGN | STAR | AWAIT)* primary (operator (NOT | SIGN | AWAIT)* primary)*
      (IF condition ELSE expression | WALRUS expression | AS primary)?
    | lambda
    | YIELD (FROM expression | expressions)?
    ;

// An expression that no `if` continues.
condition : (NOT | SIGN | STAR | AWAIT)* primary (operator (NOT | SIGN | AWAIT)* primary)* | lambda;
operator  : AND | OR | IS | NOT? IN | COMPARE | PIPE | STAR | SLASH | AT | SIGN | OPERATOR;

lambda          : LAMBDA (lambdaParameter (COMMA lambdaParameter?)*)? COLON expression;
lambdaParameter : (STAR NAME? | NAME | SLASH) (ASSIGN expression)?;

primary : (NAME | NUMBER | CONSTANT | (STRING | formatted)+ | group | list | dictionary) (DOT NAME | arguments | subscript)*;

group      : LPAREN (expression (comprehension | (COMMA expression?)*))? RPAREN;
list       : LBRACK (expression (comprehension | (COMMA expression?)*))? RBRACK;
dictionary : LBRACE (expression (COLON expression)? (comprehension | (COMMA (expression (COLON expression)?)?)*))? RBRACE;
arguments  : LPAREN (expression (ASSIGN expression | comprehension)? (COMMA (expression (ASSIGN expression)?)?)*)? RPAREN;
subscript  : LBRACK expression? ((COLON | COMMA) expression?)* RBRACK;

comprehension : (ASYNC? FOR targets IN condition (IF condition)*)+;

formatted   : FORMAT_START (FORMAT_TEXT | replacement)* FORMAT_END;
replacement : LBRACE expressions ASSIGN? (BANG NAME)? (COLON (FORMAT_TEXT | replacement)*)? RBRACE;
