package blocks

func chinese() map[string]string {
	return map[string]string{
		"Falling Blocks":                  "下落方块",
		"Fill rows before the well fills": "填满横行，别堆到顶",
		rules: "移动、旋转下落的方块，填满的横行会消除。堆到顶则本局结束。" +
			"马拉松消除 150 行获胜，每十行提速一次；竞速比谁先消除 40 行；限时则在三分钟内争取高分。\n" +
			"影子标出方块的落点。方块落定半秒后锁定，每次移动或旋转都会重新计时，最多 15 次。" +
			"暂存可以把方块留到以后用，每锁定一块之前只能用一次。每七块中七种形状各出现一次。\n" +
			"消除一至四行分别得 100、300、500、800 分，再乘以速度。把 T 块转进三个角都被占住的位置叫做旋入，得分更高。" +
			"消四行或旋入消行接连出现时，得分再加一半。连续每块都消行形成连击，清空全场另有奖励。",
		"Mode": "模式",
		"marathon is 150 lines, sprint is 40 lines, and timed is three minutes": "马拉松为 150 行，竞速为 40 行，限时为三分钟",
		"Starting speed": "起始速度",
		"how fast the pieces fall at first; it multiplies the score": "方块最初的下落速度，也是得分的倍数",
		marathon:    "马拉松",
		sprint:      "竞速",
		timed:       "限时",
		"turn":      "旋转",
		"turn back": "反转",
		"drop":      "直落",
		"hold":      "暂存",
		"left":      "左",
		"right":     "右",
		"down":      "下",
		"far left":  "移到最左",
		"far right": "移到最右",
		"far down":  "落到底但不锁定",

		"Score":              "得分",
		"Lines":              "行数",
		"Speed %d":           "速度 %d",
		"Lines to go: %d":    "还差 %d 行",
		"Time left: %d:%02d": "剩余时间 %d:%02d",
		"Hold":               "暂存",
		"Next":               "后续",
		"Pieces":             "块数",
		"Pieces a second":    "每秒块数",
		"Four lines":         "消四行",
		"Spins":              "旋入",
		"Best combo":         "最高连击",
		"empty":              "空",
		"piece":              "当前方块",
		"block":              "方块",
		"shadow":             "影子",

		"Mini spin":    "小旋入",
		"T-spin!":      "T 旋入！",
		"One line":     "消一行",
		"Two lines":    "消两行",
		"Three lines":  "消三行",
		"Four lines!":  "消四行！",
		"Back to back": "接连得手",
		"Combo %d":     "%d 连击",
		"Clean sweep!": "全部清空！",

		"The stack reached the top.":                          "方块堆到顶了。",
		"The stack is near the top.":                          "快堆到顶了。",
		"Time is up.":                                         "时间到。",
		"Move or turn the piece to start.":                    "移动或旋转方块即可开始。",
		"the round is over":                                   "本局已结束",
		"the piece cannot move that way":                      "方块不能朝那边移动",
		"the piece has no room to turn":                       "没有空间旋转",
		"only one hold until a piece locks":                   "方块锁定之前只能暂存一次",
		"a bag holds each of the seven shapes once":           "每一袋里七种形状各有一个",
		"expected a number of cells from 1 to %d, as in %s 3": "格数应为 1 到 %d，例如 %s 3",

		"Put the %s on the marked cells":                                "把 %s 块放到标记处",
		"Hold, and put the %s on the marked cells":                      "先暂存，再把 %s 块放到标记处",
		"%v: it clears a line.":                                         "%v：能消除一行。",
		"%v: it clears %d lines.":                                       "%v：能消除 %d 行。",
		"%v: it fills a gap under the stack.":                           "%v：能补上下面的空洞。",
		"%v: it leaves a gap, but the stack stays easiest to build on.": "%v：虽会留下空洞，但之后最好摆放。",
		"%v: no gaps, and the right edge stays open for four lines.":    "%v：不留空洞，最右一列留着消四行。",
		"%v: no new gaps, and the stack stays low and even.":            "%v：不添空洞，堆得又低又平。",
	}
}
