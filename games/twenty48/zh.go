package twenty48

func chinese() map[string]string {
	return map[string]string{
		"2048":                      "2048",
		"Slide and merge the tiles": "滑动并合并方块",
		rules: "把所有方块一起向上、下、左、右滑动。两个相同的方块相撞就合成它们的和，并计入得分。每走一步出现一个新方块：通常是 2，十次里有一次是 4。\n" +
			"合成 2048 即获胜（3x3 为 256，5x5 为 4096，6x6 为 8192），之后可以放心继续冲击高分。无法移动或主动结束时本局结束，无论胜负都按得分发放积分。",
		"Size":                               "大小",
		"tiles along each side of the board": "棋盘每边的格数",
		"Board size":                         "棋盘大小",
		"classic":                            "经典",
		"mini":                               "迷你",
		"big":                                "大盘",
		"up":                                 "上",
		"down":                               "下",
		"left":                               "左",
		"right":                              "右",
		"there is nothing to score yet":      "还没有可以结算的得分",
		"stop and score":                     "结束并计分",
		"swipe":                              "滑动",

		"Score":        "得分",
		"Goal":         "目标",
		"Highest tile": "最大方块",
		"Slides":       "滑动次数",
		"empty":        "空",
		"tile":         "方块",
		"new tile":     "新方块",
		"merged tile":  "刚合成的方块",

		"the round is over":                                          "本局已结束",
		"nothing can move that way":                                  "这个方向动不了",
		"a new tile needs an empty place":                            "新方块只能放在空格上",
		"a swipe goes from one cell to another, as in swipe 1 1 1 2": "滑动要从一格到另一格，例如 swipe 1 1 1 2",

		"Slide up":    "向上滑",
		"Slide down":  "向下滑",
		"Slide left":  "向左滑",
		"Slide right": "向右滑",
		"%v: it merges nothing yet, but leaves the best board.": "%v：暂时没有合并，但局面最好。",
		"%v: it scores %d and leaves the best board.":           "%v：得 %d 分，而且局面最好。",
	}
}
