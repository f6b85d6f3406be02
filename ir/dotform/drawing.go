package dotform

import (
	"strings"
	"sync"
)

// IsDrawing reports whether an attribute is Graphviz's own.
func IsDrawing(name string) bool { return drawingAttributes()[name] }

var drawingAttributes = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for name := range strings.FieldsSeq(`
		_background area arrowhead arrowsize arrowtail bb beautify bgcolor center charset class cluster clusterrank
		color colorscheme comment compound concentrate constraint Damping decorate defaultdist dim dimen dir
		diredgeconstraints distortion dpi edgehref edgetarget edgetooltip edgeURL epsilon esep fillcolor fixedsize
		fontcolor fontname fontnames fontpath fontsize forcelabels gradientangle group head_lp headclip headhref
		headlabel headport headtarget headtooltip headURL height href id image imagepath imagepos imagescale
		inputscale K key label label_scheme labelangle labeldistance labelfloat labelfontcolor labelfontname
		labelfontsize labelhref labeljust labelloc labeltarget labeltooltip labelURL landscape layer layerlistsep
		layers layerselect layersep layout len levels levelsgap lhead lheight linelength lp ltail lwidth margin
		maxiter mclimit mindist minlen newrank nodesep nojustify normalize notranslate nslimit nslimit1 oneblock
		ordering orientation outputorder overlap overlap_scaling overlap_shrink pack packmode pad page pagedir
		pencolor penwidth peripheries pin pos quadtree quantum radius rank rankdir ranksep ratio rects regular
		remincross repulsiveforce resolution root rotate rotation samehead sametail samplepoints scale searchsize
		sep shape shapefile showboxes sides size skew smoothing sortv splines style stylesheet tail_lp tailclip
		tailhref taillabel tailport tailtarget tailtooltip tailURL target TBbalance tooltip truecolor URL vertices
		viewport voro_margin width xdotversion xlabel xlp z`) {
		names[name] = true
	}
	return names
})
