package typescript

import gen "dipgen/gen/typescript"

// Short names for the grammar's tokens.
const (
	tArrowParameter = gen.TypeScriptParserARROW_PARAMETER
	tArrowOpen      = gen.TypeScriptParserARROW_OPEN
	tTypesOpen      = gen.TypeScriptParserTYPES_OPEN
	tImportCall     = gen.TypeScriptParserIMPORT_CALL
	tLineBracket    = gen.TypeScriptParserLINE_BRACKET
	tLineAngle      = gen.TypeScriptParserLINE_ANGLE
	tCase           = gen.TypeScriptParserCASE
	tConst          = gen.TypeScriptParserCONST
	tDefault        = gen.TypeScriptParserDEFAULT
	tExport         = gen.TypeScriptParserEXPORT
	tExtends        = gen.TypeScriptParserEXTENDS
	tFor            = gen.TypeScriptParserFOR
	tFunction       = gen.TypeScriptParserFUNCTION
	tIf             = gen.TypeScriptParserIF
	tImplements     = gen.TypeScriptParserIMPLEMENTS
	tImport         = gen.TypeScriptParserIMPORT
	tIn             = gen.TypeScriptParserIN
	tInstanceof     = gen.TypeScriptParserINSTANCEOF
	tJump           = gen.TypeScriptParserJUMP
	tNew            = gen.TypeScriptParserNEW
	tReturn         = gen.TypeScriptParserRETURN
	tSuper          = gen.TypeScriptParserSUPER
	tThis           = gen.TypeScriptParserTHIS
	tTypeof         = gen.TypeScriptParserTYPEOF
	tValue          = gen.TypeScriptParserVALUE
	tVoid           = gen.TypeScriptParserVOID
	tWhile          = gen.TypeScriptParserWHILE
	tWith           = gen.TypeScriptParserWITH
	tAs             = gen.TypeScriptParserAS
	tAssert         = gen.TypeScriptParserASSERT
	tAwait          = gen.TypeScriptParserAWAIT
	tFrom           = gen.TypeScriptParserFROM
	tInterface      = gen.TypeScriptParserINTERFACE
	tIs             = gen.TypeScriptParserIS
	tLet            = gen.TypeScriptParserLET
	tNamespace      = gen.TypeScriptParserNAMESPACE
	tOf             = gen.TypeScriptParserOF
	tSatisfies      = gen.TypeScriptParserSATISFIES
	tType           = gen.TypeScriptParserTYPE
	tTypeWord       = gen.TypeScriptParserTYPE_WORD
	tModifier       = gen.TypeScriptParserMODIFIER
	tName           = gen.TypeScriptParserNAME
	tNumber         = gen.TypeScriptParserNUMBER
	tString         = gen.TypeScriptParserSTRING
	tTemplate       = gen.TypeScriptParserTEMPLATE
	tTemplateHead   = gen.TypeScriptParserTEMPLATE_HEAD
	tLParen         = gen.TypeScriptParserLPAREN
	tRParen         = gen.TypeScriptParserRPAREN
	tLBracket       = gen.TypeScriptParserLBRACKET
	tRBracket       = gen.TypeScriptParserRBRACKET
	tLBrace         = gen.TypeScriptParserLBRACE
	tRBrace         = gen.TypeScriptParserRBRACE
	tLT             = gen.TypeScriptParserLT
	tGT             = gen.TypeScriptParserGT
	tArrow          = gen.TypeScriptParserARROW
	tAssign         = gen.TypeScriptParserASSIGN
	tColon          = gen.TypeScriptParserCOLON
	tComma          = gen.TypeScriptParserCOMMA
	tDot            = gen.TypeScriptParserDOT
	tEllipsis       = gen.TypeScriptParserELLIPSIS
	tNot            = gen.TypeScriptParserNOT
	tOptional       = gen.TypeScriptParserOPTIONAL
	tQuestion       = gen.TypeScriptParserQUESTION
	tSemi           = gen.TypeScriptParserSEMI
	tSign           = gen.TypeScriptParserSIGN
	tSlash          = gen.TypeScriptParserSLASH
	tStar           = gen.TypeScriptParserSTAR
	tStep           = gen.TypeScriptParserSTEP
	tUnion          = gen.TypeScriptParserUNION
	tComment        = gen.TypeScriptParserCOMMENT
	tTemplateMiddle = gen.TypeScriptParserTEMPLATE_MIDDLE
	tTemplateTail   = gen.TypeScriptParserTEMPLATE_TAIL
	tRegex          = gen.TypeScriptParserREGEX
	tTagEnd         = gen.TypeScriptParserTAG_END
	tTagSelfEnd     = gen.TypeScriptParserTAG_SELF_END
	tTagStart       = gen.TypeScriptParserTAG_START
	tClosingTag     = gen.TypeScriptParserCLOSING_TAG
)

// Short names for its rules.
const (
	rProgram   = gen.TypeScriptParserRULE_program
	rStatement = gen.TypeScriptParserRULE_statement
	rBlock     = gen.TypeScriptParserRULE_block
	rMembers   = gen.TypeScriptParserRULE_members
	rMember    = gen.TypeScriptParserRULE_member
)
