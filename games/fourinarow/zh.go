package fourinarow

func chinese() map[string]string {
	return map[string]string{
		"Four in a Row":               "四子棋",
		"Drop discs and line up four": "投下棋子，连成四个",
		rules: "双方轮流把棋子投入七列中的一列，红方先走。先把四个棋子横、竖或斜着连成一线的一方获胜。棋盘下满则为和棋。\n" +
			"经过中间一列的连线最多。要想获胜，就同时在两处制造威胁。\n" +
			"输入列号即可落子，例如 4。在行模式中，X 是红方，O 是黄方。",
		"Red":                 "红方",
		"Yellow":              "黄方",
		"drop":                "落子",
		"drop in that column": "在该列落子",
		"Moves":               "步数",
		"Discs":               "棋子",

		"red":                         "红子",
		"yellow":                      "黄子",
		"red, the last move":          "红子，上一步",
		"yellow, the last move":       "黄子，上一步",
		"red, in the winning line":    "红子，在获胜的连线上",
		"yellow, in the winning line": "黄子，在获胜的连线上",
		"wins":                        "胜",
		"loses":                       "负",
		"draws":                       "和",
		"unknown":                     "未知",

		"there is no column %d: columns go from 1 to 7": "没有第 %d 列：列号从 1 到 7",
		"column %d is full":                             "第 %d 列已满",
		"%q is not a column":                            "%q 不是列号",
		"a list of Four in a Row positions":             "四子棋局面列表",

		"%v %v":                           "%v%v",
		"Column %d makes four in a row.":  "第 %d 列可以连成四子。",
		"Column %d blocks four in a row.": "第 %d 列挡住对方的四连。",
		"Column %d threatens in two places, and only one can be blocked.": "第 %d 列同时形成两处威胁，对方只能挡住一处。",
		"Column %d forces a block, and you win on top of it.":             "第 %d 列迫使对方来挡，你随后在它上面获胜。",
		"Column %d forces a block in column %d.":                          "第 %d 列迫使对方在第 %d 列阻挡。",
		"Column %d sets a trap in column %d.":                             "走第 %d 列，在第 %d 列设下陷阱。",
		"Play column %d; column %d would let the other side win on top.":  "走第 %d 列；走第 %d 列会让对方在上面获胜。",
		"Column 4 lies on the most lines.":                                "经过第 4 列的连线最多。",
		"Column %d is the best waiting move.":                             "第 %d 列是最好的等着。",
		"You can force a win within %d moves.":                            "你可以在 %d 步之内必胜。",
		"Perfect play would beat you, so make it hard.":                   "对方不出错就能赢，所以尽量顽强些。",
		"You can hold at least a draw.":                                   "你至少可以守和。",
		"The outcome is too far off to prove.":                            "结局还太远，无法算清。",

		"Column %d would have held out longer.":                            "走第 %d 列本可以坚持更久。",
		"Column %d was better.":                                            "第 %d 列更好。",
		"Column %d made four in a row.":                                    "第 %d 列本可以连成四子。",
		"Column %d would have won by force.":                               "走第 %d 列本可以必胜。",
		"Column %d would have held the draw.":                              "走第 %d 列本可以守和。",
		"Column %d loses at once, to column %d.":                           "走第 %d 列立刻就输，对方会走第 %d 列。",
		"Column %d loses: the other side can force a win within %d moves.": "走第 %d 列会输：对方可以在 %d 步之内必胜。",
		"Column %d gives up the win.":                                      "第 %d 列放走了胜利。",
		"Column %d looks like a mistake, though it is too early to prove.": "第 %d 列看来是失误，不过现在还无法算清。",

		"+3 wins within three moves, -3 loses, = draws, ? is not proven": "+3 三步内获胜，-3 三步内告负，= 和棋，? 还无法算清",
	}
}
