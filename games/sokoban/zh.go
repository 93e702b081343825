package sokoban

func chinese() map[string]string {
	return map[string]string{
		"Sokoban":                    "推箱子",
		"Push every box onto a goal": "把每个箱子推到目标点上",
		rules: "把每个箱子推到目标点上。一次只能推一个箱子，而且不能拉，所以别把箱子推进角落。撤销和重来都不扣分。\n" +
			"点击格子可以走过去，点击身旁的箱子可以推它。也可以输入步骤，如 rrul 或 3r2d：l 是左，u 是上，r 是右，d 是下。\n" +
			"在行模式和文件中，@ 是你，$ 是箱子，. 是目标点，* 是到位的箱子，+ 是站在目标点上的你，# 是墙。",
		"Difficulty": "难度",
		"How long and tangled the shortest solution is": "最短解法有多长、多曲折",

		"easy":         "简单",
		"medium":       "中等",
		"hard":         "困难",
		"left":         "左",
		"up":           "上",
		"right":        "右",
		"down":         "下",
		"walk or push": "走或推",

		// The board and the summary.
		"Moves":         "步数",
		"Pushes":        "推动",
		"Boxes":         "箱子",
		"Fewest pushes": "最少推动",
		"Solution: %s":  "解法：%s",
		"wall":          "墙",
		"floor":         "地板",
		"outside":       "墙外",
		"goal":          "目标点",
		"box":           "箱子",
		"box on goal":   "到位的箱子",
		"stuck box":     "卡死的箱子",
		"you":           "你",
		"you on goal":   "你（在目标点上）",

		"The box at row %d, column %d can no longer reach a goal. Undo or retry.": "第 %d 行第 %d 列的箱子再也到不了目标点了。请撤销或重来。",

		// Refused moves.
		"a wall is in the way":                     "有墙挡着",
		"the box is against a wall":                "箱子顶着墙了",
		"two boxes are too heavy to push":          "推不动两个箱子",
		"stand beside a box to push it":            "要站到箱子旁边才能推",
		"there is no clear way there":              "走不到那里",
		"you are there already":                    "你已经在那里了",
		"the level is solved":                      "已经过关了",
		"step %d of %d is blocked: %v":             "第 %d 步（共 %d 步）走不通：%v",
		"%q is not one of the steps l, u, r and d": "%q 不是 l、u、r、d 中的一步",
		"no level came of this seed; try another":  "这个种子没能生成关卡，请换一个",

		// Hints.
		"to the left":  "向左",
		"upward":       "向上",
		"to the right": "向右",
		"downward":     "向下",

		"Push the box at row %d, column %d %v. Pushes to go: %d.": "把第 %d 行第 %d 列的箱子%v推。还要推 %d 次。",
		"There is no solution from here. Undo at least %d moves.": "当前局面无解。请至少撤销 %d 次。",
		"There is no solution from here. Undo the last move.":     "当前局面无解。请撤销上一步。",
		"There is nothing to push.":                               "没有要推的箱子。",
		"This level has no solution.":                             "这一关无解。",

		"The search found no solution, though there may be one. Ask again with more boxes in place.": "没有搜索到解法，但不一定无解。多推几个箱子到位后再试试。",

		// Files.
		"a Sokoban collection": "推箱子关卡集",
		"%dx%d, %d boxes":      "%dx%d，%d 个箱子",
		"%dx%d, 1 box":         "%dx%d，1 个箱子",
		"line %d: this level is drawn with %q; write # for a wall, @ for the player, $ for a box and . for a goal": "第 %d 行：这一关是用 %q 画的；请用 # 表示墙，@ 表示玩家，$ 表示箱子，. 表示目标",
		"line %d looks like part of a puzzle, but was not used: %.24q":                                             "第 %d 行像是谜题的一部分，但没有被用到：%.24q",
		"%v Also, %v":              "%v另外，%v",
		"%v (and %d more like it)": "%v（类似的还有 %d 处）",

		"line %d: %v":                            "第 %d 行：%v",
		"there is no Sokoban level in this file": "这个文件里没有推箱子关卡",
		"every box is on a goal already":         "所有箱子都已经在目标点上了",
		"the board is empty":                     "地图是空的",
		"the board has no box ($)":               "地图上没有箱子（$）",
		"the board has no player (@)":            "地图上没有搬运工（@）",
		"the board has more than one player":     "地图上不止一个搬运工",
		"the board has more than %d rows":        "地图超过了 %d 行",
		"a count repeats nothing":                "重复次数没有对应的内容",
		"the brackets do not match":              "括号不配对",
		"brackets are nested more than %d deep":  "括号嵌套超过了 %d 层",
		"the XML is broken: %v":                  "XML 有误：%v",
		"the level has no end tag":               "关卡缺少结束标签",
		"the level has no start tag":             "关卡缺少开始标签",

		"%q is not a character of a Sokoban board":              "%q 不是推箱子地图的字符",
		"boxes and goals differ in number: %d and %d":           "箱子和目标点的数量不同：%d 和 %d",
		"more than %d lines of text follow the board":           "地图后面的文字超过了 %d 行",
		"the file ends before the collection does":              "关卡集还没结束，文件就中断了",
		"the text comes to more than %d characters":             "文本展开后超过了 %d 个字符",
		"The moves stored with this level cannot be played: %v": "这一关附带的步骤走不通：%v",
		"the board depends on the width of a tab; use spaces":   "地图随制表符的宽度而不同，请改用空格",
		"the wall has a gap: the player can walk off the board": "墙有缺口：搬运工能走出地图",

		"offset %d: a zero byte, so this is not a text file":                            "偏移 %d 处有零字节，这不是文本文件",
		"games played backward or by several players are not supported":                 "不支持逆推或多个搬运工的记录",
		"the board has %d rows and %d columns; the most is %d of each":                  "地图有 %d 行 %d 列；行和列最多各 %d",
		"the levels expand to far more than the size of the file; the rest is not read": "关卡展开后远远超过文件的大小，其余部分未读取",

		"trivial": "无难度",
		"a round holds at most %d steps; undo or retry": "一局最多 %d 步；请撤销或重来",
	}
}
