package freecell

import "github.com/arcade/arcade/games/internal/cards"

func chinese() map[string]string {
	return cards.Chinese(map[string]string{
		"FreeCell":                           "空当接龙",
		"Solitaire with every card in sight": "所有牌都明着的单人纸牌",
		rules: "把每种花色从 A 到 K 全部收起。撤销和重来都不扣分。\n" +
			"牌列按红黑交替、从大到小排列。空列可以放任何牌，四个空当各能放一张。\n" +
			"一串牌只要能逐张移过去，就可以一起移动：张数为空着的空当数加一，每多一个其他空列就翻一倍。\n" +
			"输入走法时写出两个牌位，如 5a 或 5 h：1 到 8 是牌列，a 到 d 是空当，h 是收牌区。移到空列时，13v2 表示移动两张。",
		"classic": "经典",
		"Deal":    "牌局",
		"The number of a deal, as in Microsoft's FreeCell; 0 picks one that can be won": "牌局编号，与微软空当接龙相同；0 表示随机选一个有解的",
		"Send safe cards home":                                "自动收牌",
		"A card that no other could need goes home by itself": "其他牌用不上的牌会自动收起",

		"a card goes on one that is one higher and of the other colour": "牌只能放在大一点且颜色不同的牌上",
		"too few cells and columns are empty to move that many cards":   "空着的空当和空列不够，不能移动这么多张牌",

		"The search found no solution, though there may be one.":  "没有搜到解法，但也可能有解。",
		"There is no solution from here. Undo at least %d moves.": "从这里已经无解。请至少撤销 %d 步。",
		"There is no solution from here. Undo the last move.":     "从这里已经无解。请撤销上一步。",
		"This deal has no solution.":                              "这个牌局无解。",

		"FreeCell boards":                                    "空当接龙牌局",
		"line %d: %v":                                        "第 %d 行：%v",
		"line 1: no FreeCell board is here":                  "第 1 行：这里没有空当接龙牌局",
		"the %v is missing":                                  "缺少%v",
		"the %v is there twice":                              "%v 出现了两次",
		"a board has only 8 columns":                         "一个牌局只有 8 列",
		"a board has only 4 cells":                           "一个牌局只有 4 个空当",
		"every card is home already":                         "所有牌都已收好",
		"the record has no deal":                             "记录中没有牌局",
		"%.12q is not a suit with its top card, such as H-4": "%.12q 不是“花色-最上面的牌”的写法，如 H-4",
		"line %d: the board has %d of its 8 columns; a colon alone is an empty one": "第 %d 行：牌局应有 8 列，这里只有 %d 列；空列请单写一个冒号",
	})
}
