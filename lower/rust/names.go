package rust

import gen "dipgen/gen/rust"

// Short names for the grammar's tokens.
const (
	tMacroOpen     = gen.RustParserMACRO_OPEN
	tMacroClose    = gen.RustParserMACRO_CLOSE
	tOpenRange     = gen.RustParserOPEN_RANGE
	tConst         = gen.RustParserCONST
	tExtern        = gen.RustParserEXTERN
	tFn            = gen.RustParserFN
	tFor           = gen.RustParserFOR
	tIf            = gen.RustParserIF
	tImpl          = gen.RustParserIMPL
	tMut           = gen.RustParserMUT
	tRef           = gen.RustParserREF
	tStatic        = gen.RustParserSTATIC
	tTrait         = gen.RustParserTRAIT
	tType          = gen.RustParserTYPE
	tQualifier     = gen.RustParserQUALIFIER
	tDyn           = gen.RustParserDYN
	tMacro         = gen.RustParserMACRO
	tMacroRules    = gen.RustParserMACRO_RULES
	tUnion         = gen.RustParserUNION
	tWeakQualifier = gen.RustParserWEAK_QUALIFIER
	tName          = gen.RustParserNAME
	tLifetime      = gen.RustParserLIFETIME
	tString        = gen.RustParserSTRING
	tRawString     = gen.RustParserRAW_STRING
	tUnclosed      = gen.RustParserUNCLOSED
	tLParen        = gen.RustParserLPAREN
	tRParen        = gen.RustParserRPAREN
	tLBracket      = gen.RustParserLBRACKET
	tRBracket      = gen.RustParserRBRACKET
	tLBrace        = gen.RustParserLBRACE
	tRBrace        = gen.RustParserRBRACE
	tAssign        = gen.RustParserASSIGN
	tBar           = gen.RustParserBAR
	tBars          = gen.RustParserBARS
	tColons        = gen.RustParserCOLONS
	tComma         = gen.RustParserCOMMA
	tFatArrow      = gen.RustParserFAT_ARROW
	tNot           = gen.RustParserNOT
	tQuestion      = gen.RustParserQUESTION
	tRange         = gen.RustParserRANGE
	tSemi          = gen.RustParserSEMI
	tStar          = gen.RustParserSTAR
	tComment       = gen.RustParserCOMMENT
	tBlockComment  = gen.RustParserBLOCK_COMMENT
)

// Short names for its rules.
const (
	rFile      = gen.RustParserRULE_file
	rBlock     = gen.RustParserRULE_block
	rStatement = gen.RustParserRULE_statement
	rMacroPart = gen.RustParserRULE_macroPart
	rArm       = gen.RustParserRULE_arm
)
