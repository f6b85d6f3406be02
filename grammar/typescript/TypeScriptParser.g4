// The syntax of TypeScript and JavaScript, with JSX, as far as an index needs
// it. Operators have no precedence, and modifiers may come in any order.
//
// A semicolon is optional here: a statement ends where the next token cannot
// continue it. Lowering checks that a line or a block ends there too.
//
// generate: ordered choice
// generate: flat tree
parser grammar TypeScriptParser;

options { tokenVocab = TypeScriptLexer; }

program : statement* EOF;

// Statements

statement
    : (decorator | MODIFIER)*
      ( block | function SEMI? | class | interface | enum | namespace | export
      | ifStatement | forStatement | whileStatement | doStatement | switchStatement | tryStatement
      | caseLabel | SEMI
      | (variables | typeAlias | importDeclaration | returnStatement | jump) SEMI?
      | expressions (COLON | SEMI)? // with a colon, it is a label
      );

block           : LBRACE statement* RBRACE;
ifStatement     : IF LPAREN expressions RPAREN statement (ELSE statement)?;
whileStatement  : (WHILE | WITH) LPAREN expressions RPAREN statement;
doStatement     : DO statement WHILE LPAREN expressions RPAREN SEMI?;
switchStatement : SWITCH LPAREN expressions RPAREN block;
caseLabel       : (CASE expressions | DEFAULT) COLON;
tryStatement    : TRY block catchClause? (FINALLY block)?;
catchClause     : CATCH parameters? block;
returnStatement : RETURN expressions?;
jump            : JUMP NAME? | THROW expressions;

forStatement
    : FOR AWAIT? LPAREN (MODIFIER? (variables | expressions))?
      (iteration | IN expressions | SEMI expressions? SEMI expressions?)? RPAREN statement;
iteration : OF expression;

// Bindings

variables : (VAR | LET | CONST) (enum | variable (COMMA variable)*);
variable  : (NAME | objectPattern | arrayPattern) NOT? annotation? initializer?;

objectPattern   : LBRACE (propertyPattern | COMMA)* RBRACE;
propertyPattern : ELLIPSIS? key (COLON variable | initializer)?;
arrayPattern    : (LBRACKET | LINE_BRACKET) (ELLIPSIS | variable | COMMA)* RBRACKET;

annotation  : COLON type;
initializer : ASSIGN expression;

// Functions

function   : FUNCTION STAR? key? signature block?;
arrow      : (ARROW_PARAMETER | signature) ARROW (block | expression);
signature  : typeParameters? parameters annotation?;
parameters : (LPAREN | ARROW_OPEN) (parameter COMMA?)* RPAREN;
parameter
    : (decorator | MODIFIER)* ELLIPSIS? (NAME | THIS | objectPattern | arrayPattern)
      QUESTION? annotation? initializer?;

// Classes, interfaces and object literals

class      : CLASS NAME? typeParameters? (EXTENDS superclass)? (IMPLEMENTS supertypes)? members;
superclass : operand typeArguments?;
supertypes : type (COMMA type)*;
interface  : INTERFACE NAME typeParameters? (EXTENDS supertypes)? members;
decorator  : AT (NAME | group) (access | typeArguments | arguments)*;

members : LBRACE (member | SEMI | COMMA)* RBRACE;
member
    : (decorator | MODIFIER | SIGN | STAR)*
      ( key (SIGN? QUESTION | NOT)? (signature block? | annotation? initializer?)
      | signature // of a call
      | block     // static
      );

object   : LBRACE (property COMMA?)* RBRACE;
property : ELLIPSIS expression | (MODIFIER | STAR)* key (COLON expression | signature block | initializer)?;

key : NAME | STRING | NUMBER | computedKey | keyword;
// Also the key of an index signature and of a mapped type.
computedKey
    : (LBRACKET | LINE_BRACKET) operand
      (annotation | IN type (AS type)? | (operator operand | cast)* conditional?) RBRACKET;

keyword
    : CASE | CATCH | CLASS | CONST | DEFAULT | DELETE | DO | ELSE | ENUM | EXPORT | EXTENDS | FINALLY | FOR
    | FUNCTION | IF | IMPLEMENTS | IMPORT | IN | INSTANCEOF | JUMP | NEW | RETURN | SUPER | SWITCH | THIS | THROW
    | TRY | TYPEOF | VALUE | VAR | VOID | WHILE | WITH | YIELD
    | IMPORT_CALL | AS | AWAIT | IS | OF | SATISFIES | TYPE_WORD;

// Other declarations

typeAlias  : TYPE NAME typeParameters? ASSIGN type;
enum       : ENUM NAME LBRACE (enumMember COMMA?)* RBRACE;
enumMember : key initializer?;
namespace  : NAMESPACE (NAME (DOT NAME)* | STRING)? (block | SEMI)?;

// Modules

importDeclaration
    : IMPORT MODIFIER?
      (STRING attributes? | (defaultImport (COMMA (everything | specifiers))? | everything | specifiers) source?);
defaultImport : NAME initializer?;

export
    : EXPORT MODIFIER*
      ((specifiers source? | everything source | initializer | AS namespace) SEMI? | defaultExport | statement);
defaultExport : DEFAULT (decorator | MODIFIER)* (function | class | interface | expression) SEMI?;

everything : STAR (AS key)?;
specifiers : LBRACE (specifier COMMA?)* RBRACE;
specifier  : MODIFIER? key (AS key)?;
source     : FROM STRING attributes?;
attributes : (WITH | ASSERT) object;

// Expressions

expressions : expression (COMMA expression)*;
expression  : operand (operator operand | cast)* (initializer | conditional)?;
operator    : OPERATOR | OR_ELSE | SIGN | STAR | SLASH | UNION | IN | INSTANCEOF | LT | GT+ ASSIGN?;
cast        : (AS | SATISFIES) (CONST | type);
conditional : QUESTION expression COLON expression;

operand
    : (NOT | TILDE | SIGN | STEP | TYPEOF | VOID | DELETE | AWAIT | NEW | MODIFIER | assertion)*
      ( ( NAME | THIS | SUPER | VALUE | NUMBER | STRING | REGEX
        | importCall | template | group | array | object | function | class | element
        ) (access | arguments | index | callTypes | template | NOT | STEP)*
      | arrow
      | YIELD STAR? expression?
      );

// `<T>x`, or the type parameters of an arrow function.
assertion : (LT | LINE_ANGLE) (CONST | type | ASSIGN | COMMA)+ GT;

access    : DOT NAME | OPTIONAL NAME?;
arguments : LPAREN (ELLIPSIS | expression | COMMA)* RPAREN;
index     : (LBRACKET | LINE_BRACKET) expressions RBRACKET;
callTypes : TYPES_OPEN (type COMMA?)* GT;

importCall : IMPORT_CALL arguments;
group    : LPAREN expressions RPAREN;
array    : (LBRACKET | LINE_BRACKET) (ELLIPSIS | expression | COMMA)* RBRACKET;
template : TEMPLATE | TEMPLATE_HEAD expressions (TEMPLATE_MIDDLE expressions)* TEMPLATE_TAIL;

// JSX

element
    : TAG_START (tag typeArguments? attribute*)?
      (TAG_SELF_END | TAG_END (element | embedded)* CLOSING_TAG);
tag       : NAME access*;
attribute : NAME (ASSIGN (STRING | embedded | element))? | embedded;
embedded  : LBRACE ELLIPSIS? expressions? RBRACE;

// Types

type : UNION? typeOperand (UNION typeOperand)* (IS type | EXTENDS type (QUESTION type COLON type)?)?;

typeOperand
    : (TYPE_WORD | MODIFIER | TYPEOF | NEW)*
      ( typeName | members | tuple | LPAREN type RPAREN | functionType | templateType
      | SIGN? NUMBER | STRING | VALUE | VOID | THIS access*
      ) typeIndex*;

typeName     : (NAME | importCall) access* typeArguments?;
typeIndex    : LBRACKET type? RBRACKET;
tuple        : (LBRACKET | LINE_BRACKET) (ELLIPSIS | type | QUESTION | COLON | COMMA)* RBRACKET;
functionType : typeParameters? parameters ARROW type;
templateType : TEMPLATE | TEMPLATE_HEAD type (TEMPLATE_MIDDLE type)* TEMPLATE_TAIL;

typeArguments  : (LT | TYPES_OPEN) (type COMMA?)* GT;
typeParameters : (LT | TYPES_OPEN | LINE_ANGLE) (typeParameter COMMA?)* GT;
typeParameter  : (CONST | IN | MODIFIER)* NAME (EXTENDS type)? (ASSIGN type)?;

// JSDoc: a parse of its own, over the tags of all of a file's comments.

docTags : (docTag | ~DOC_TAG)* EOF;
docTag  : DOC_TAG LBRACE (QUESTION | ELLIPSIS)* type (QUESTION | ASSIGN)? RBRACE NAME?;
