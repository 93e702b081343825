package reversi

func chinese() map[string]string {
	return map[string]string{
		"Reversi":                     "黑白棋",
		"Outflank discs to flip them": "夹住对方的棋子，把它们翻过来",
		rules: "双方轮流落子，黑方先走。落下的棋子必须和己方另一枚棋子在横、竖或斜线上夹住一串对方的棋子，被夹住的棋子全部翻成你的颜色。小点标出可以落子的位置。\n" +
			"无棋可走的一方跳过一回合。双方都无棋可走时，棋子多的一方获胜，空格也算给胜方。\n" +
			"角上的棋子永远不会被翻转，所以不要下在空角旁边。开局阶段，可走的位置多比棋子多更重要。\n" +
			"输入 f5 即可落子，也可以输入行和列：5 6。在行模式中，X 是黑方，O 是白方，* 是可以落子的位置。",
		"Black":        "黑方",
		"White":        "白方",
		"place a disc": "落子",
		"Margin":       "净胜子数",

		"black":                "黑子",
		"white":                "白子",
		"black, the last move": "黑子，上一步",
		"white, the last move": "白子，上一步",
		"playable":             "可落子",
		"lead":                 "领先",

		"White has no move and passes.":                          "白方无棋可走，跳过一回合。",
		"Black has no move and passes.":                          "黑方无棋可走，跳过一回合。",
		"%s is taken":                                            "%s 已有棋子",
		"%s flips nothing":                                       "%s 翻不了任何棋子",
		"you may not pass while you have a move":                 "有棋可走时不能跳过",
		"expected a square from a1 to h8, or a row and a column": "应输入 a1 到 h8 之间的一格，或者行和列",

		"a list of Reversi positions":                     "黑白棋局面列表",
		"square %d is %q, not X, O or -":                  "第 %d 格是 %q，而不是 X、O 或 -",
		"a board has 64 squares, not %d":                  "棋盘应有 64 格，而不是 %d 格",
		"%s is empty, but the middle squares never are":   "%s 是空的，但中央四格不可能为空",
		"the side to move, X or O, must follow the board": "棋盘后面必须写明轮到哪一方：X 或 O",

		"%v %v":                 "%v%v",
		"%s is your only move.": "%s 是你唯一的走法。",
		"%s takes a corner, which can never be flipped.":    "%s 占角，角上的棋子永远不会被翻转。",
		"%s leaves the other side no move.":                 "%s 让对方无棋可走。",
		"%s opens your way to a corner.":                    "%s 为你打开了占角的路。",
		"%s leaves the other side the fewest moves: %d.":    "%s 留给对方的走法最少：%d 种。",
		"%s gives no corner away.":                          "%s 不会把角送给对方。",
		"%s is quiet: it flips only discs in the interior.": "%s 很稳：只翻动内部的棋子。",
		"%s comes out best in the long run.":                "从长远看 %s 最好。",
		"With perfect play you win by %d.":                  "双方都不出错，你将赢 %d 子。",
		"With perfect play you lose by %d.":                 "双方都不出错，你将输 %d 子。",
		"With perfect play it is a draw.":                   "双方都不出错就是和棋。",
		"You are heading for a win by about %d.":            "你大约会赢 %d 子。",
		"You are heading for a loss by about %d.":           "你大约会输 %d 子。",
		"The game is even.":                                 "双方势均力敌。",

		"%s loses by %d, where %s would have won by %d.":                 "%s 会输 %d 子，而 %s 本可以赢 %d 子。",
		"%s loses by %d, where %s would have drawn.":                     "%s 会输 %d 子，而 %s 本可以守和。",
		"%s only draws, where %s would have won by %d.":                  "%s 只能和棋，而 %s 本可以赢 %d 子。",
		"%s heads for a loss by about %d; %s was about %d discs better.": "%s 大约会输 %d 子；%s 要好 %d 子左右。",
		"%s costs about %d discs; %s was better.":                        "%s 大约损失 %d 子；%s 更好。",

		"Your final lead in discs after each move, with perfect play": "双方都不出错时，每步棋最终领先的子数",
		"Your likely final lead in discs after each move":             "每步棋预计最终领先的子数",
	}
}
