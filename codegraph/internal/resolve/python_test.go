package resolve_test

import "testing"

func TestPythonStandardModulesAreNotShadowedByChance(t *testing.T) {
	checkMarked(t, files{
		"lib/types.py":     "def new_class(): ...\n",
		"lib/own.py":       "def mine(): ...\n",
		"space/logging.py": "import logging, types, own\ndef getLogger(): ...\nlogging.getLogger(), types.new_class(), own.mine() #//= mine\n",
		"Lib/os.py":        "import stat\nstat.filemode() #//= filemode\n",
		"Lib/stat.py":      "def filemode(): ...\n",
	})
}
