package i18n

func zhCommands() map[string]string {
	return map[string]string{
		// The frame of a help page.
		"Usage:":          "用法：",
		"Examples:":       "示例：",
		"Games:":          "游戏：",
		"Game options:":   "游戏选项：",
		"Flags:":          "选项：",
		"Global flags:":   "全局选项：",
		"[flags]":         "[选项]",
		"%s (default %s)": "%s（默认 %s）",

		"For a game's levels and options: %s GAME --help": "查看某个游戏的级别和选项：%s GAME --help",
		"For more about a command: arcade COMMAND --help": "查看某个命令的详情：arcade COMMAND --help",

		// Flags of more than one command.
		"the database file (or ARCADE_DB)":                          "数据库文件（或用 ARCADE_DB）",
		"who plays (or ARCADE_PLAYER; default: your login name)":    "玩家名（或用 ARCADE_PLAYER；默认为登录名）",
		"the language (or ARCADE_LANG; default: from the locale)":   "语言（或用 ARCADE_LANG；默认跟随系统）",
		"one of %s (or ARCADE_THEME)":                               "主题，可选 %s（或用 ARCADE_THEME）",
		"show this help":                                            "显示本帮助",
		"show the version":                                          "显示版本",
		"how to print the result":                                   "结果的输出格式",
		"a number or any word; the same seed gives the same puzzle": "种子，可以是数字或任意词语；种子相同，题目就相同",
		"one of the game's levels":                                  "游戏的级别",
		"one of %s":                                                 "可选 %s",
		"%s, from %d to %d":                                         "%s，从 %d 到 %d",
		"which entry of the file, counted from 1":                   "文件中的第几项，从 1 数起",
		"go line by line instead of taking the whole screen":        "逐行问答，不占用整个屏幕",

		// Wrong usage.
		"there is no command %.24q; did you mean arcade %s?":            "没有 %.24q 这个命令；你是想输入 arcade %s 吗？",
		"there is no command %.24q; arcade --help lists them":           "没有 %.24q 这个命令；arcade --help 可以列出所有命令",
		"%.40q is one argument too many; see %s --help":                 "多了一个参数 %.40q；请看 %s --help",
		"there is no flag %s; did you mean --%s?":                       "没有 %s 这个选项；你是想输入 --%s 吗？",
		"there is no flag %s; see %s --help":                            "没有 %s 这个选项；请看 %s --help",
		"--%s needs a value: --%[1]s %s":                                "--%s 需要一个值：--%[1]s %s",
		"--%s: %v":                                                      "--%s：%v",
		"--%s must be true or false, not %.24q":                         "--%s 必须是 true 或 false，不能是 %.24q",
		"--%s goes after a game's name, as in arcade %s %s --%[1]s ...": "--%s 要写在游戏名之后，例如 arcade %s %s --%[1]s ...",
		"--%s and --%s cannot be used together":                         "--%s 和 --%s 不能同时使用",
		"--number picks from a file, so it needs --file":                "--number 用于从文件中选题，需要和 --file 一起使用",
		"the value is empty":                                            "值不能为空",
		"expected a whole number from %d up, not %.24q":                 "应为不小于 %d 的整数，不能是 %.24q",
		"expected one of %s, not %.24q":                                 "应为 %s 之一，不能是 %.24q",
		"%.24q is not a round's ID: arcade scores lists them":           "%.24q 不是对局的 ID：arcade scores 可以列出所有对局",
		"%s needs a game":                                               "%s 需要指定游戏",
		"%v; choose from %s":                                            "%v；可选的游戏有 %s",
		"name a file to read, or - for standard input":                  "请指定要读取的文件，或用 - 表示标准输入",

		// Long runs.
		"%d done":                      "已完成 %d",
		"%d of %d done, about %s left": "已完成 %d/%d，约剩 %s",
		"interrupted":                  "已中断",

		// arcade, play.
		"Play games in the terminal, with every move saved":                                                                                                                                 "在终端里玩游戏，每一步都会保存",
		"A collection of terminal games that saves every move and keeps your points. With no command, it opens the menu.":                                                                   "终端游戏合集，保存你的每一步并累计积分。不带命令时打开菜单。",
		"Without a game, open the menu. With one, continue its newest unfinished round, or else ask for a level. A game option, --level, --seed, --daily or --file starts a round at once.": "不指定游戏时打开菜单。指定游戏时，继续它最近未完成的一局，没有则询问级别。给出游戏选项、--level、--seed、--daily 或 --file 时立即开局。",

		"Open the menu, or play one game":                              "打开菜单，或直接玩某个游戏",
		"open the menu":                                                "打开菜单",
		"continue your newest round, or pick a level":                  "继续最近的一局，或选择级别",
		"a puzzle to share by its seed":                                "凭种子就能分享的题目",
		"today's puzzle":                                               "今天的每日一题",
		"continue round 12":                                            "继续第 12 局",
		"play today's puzzle, which is the same for everybody":         "玩今天的每日一题，所有人的题目都一样",
		"continue an unfinished round":                                 "继续未完成的一局",
		"play a file of puzzles, or an exported round":                 "玩题目文件或导出的对局",
		"round %d is of %s, not of %s: try arcade play --resume %[1]d": "第 %d 局是 %s，不是 %s：请试试 arcade play --resume %[1]d",

		// replay.
		"Play back a stored round, an exported one or a game's own recording at its real pace, with pause, step, seek and speed. Without a terminal, print the moves and the final board.": "按实际速度回放已保存的对局、导出的对局或游戏自己的录像，可以暂停、单步、跳转和调速。没有终端时，输出各步走法和最终盘面。",

		"Watch a round again":                     "回放一局",
		"watch round 12":                          "回放第 12 局",
		"watch a round that a friend exported":    "观看朋友导出的一局",
		"watch a recording, or an exported round": "观看录像或导出的对局",
		"name a round by its ID, which arcade scores lists, or a file with --file": "请给出对局的 ID（arcade scores 可以列出），或用 --file 指定文件",
		"%s is a file: try arcade replay --file %[1]s":                             "%s 是文件：请试试 arcade replay --file %[1]s",
		"%s: there are no moves to watch here: try arcade play --file %[1]s":       "%s：这里没有可以回放的走法：请试试 arcade play --file %[1]s",
		"%s: the file has %d entries: choose one with --number":                    "%s：文件里有 %d 项：请用 --number 选择一项",
		"this puzzle comes with no moves to watch":                                 "这道题没有附带可以回放的走法",

		// scores, games.
		"List your rounds, newest first, and your total of points over all games. Records and statistics are kept for each game and level, and leave practice out.": "从新到旧列出你的对局，以及所有游戏的总积分。纪录和统计按游戏和级别分开计算，不含练习局。",

		"Show your rounds, records and statistics":                         "查看对局、纪录和统计",
		"your latest rounds and your points":                               "最近的对局和积分",
		"win rate, streaks and times for each level":                       "各级别的胜率、连胜和用时",
		"every round, for a spreadsheet":                                   "所有对局，供电子表格使用",
		"how many rounds to list; 0 is all":                                "列出多少局；0 表示全部",
		"list the rounds that hold your records":                           "列出保持纪录的对局",
		"show statistics for each game and level":                          "显示各游戏、各级别的统计",
		"No rounds yet. Start one with: %s":                                "还没有对局。开始一局：%s",
		"No records yet. Win a round without help to set one: %s":          "还没有纪录。不靠帮助赢一局即可创下纪录：%s",
		"No statistics yet. Finish a round without help to start them: %s": "还没有统计。不靠帮助玩完一局即可开始统计：%s",
		"Others who have played here (choose with --player): %s":           "在这里玩过的其他玩家（用 --player 选择）：%s",
		"Points: %d in total for %s":                                       "积分：%d（%s 的总计）",
		"List the games and their levels":                                  "列出游戏及其级别",
		"with each game's options and abilities, for a script":             "含各游戏的选项和功能，供脚本使用",

		// Headings of tables.
		"Game":         "游戏",
		"Level":        "级别",
		"Levels":       "级别",
		"Started":      "开始时间",
		"Result":       "结果",
		"Time":         "用时",
		"Score":        "得分",
		"Points":       "积分",
		"Record":       "纪录",
		"Played":       "局数",
		"Wins":         "胜局",
		"Win rate":     "胜率",
		"Streak/best":  "连胜/最长",
		"Median":       "用时中位数",
		"Latest":       "近况",
		"Seed":         "种子",
		"Unfinished":   "未完成",
		"Moves a game": "每局步数",

		// export, import.
		"Print rounds with all their moves as JSON Lines: those named, or else all, oldest first. That covers every player, unless --player is given.":                                                   "以 JSON Lines 格式输出对局及其全部走法：输出指定的对局，未指定则从旧到新输出全部。除非给出 --player，否则包含所有玩家。",
		"Merge exported rounds into the database. The path - is standard input. Every round is replayed, and if one does not give its stated result, nothing is imported. Importing twice adds nothing.": "把导出的对局合并到数据库。路径 - 表示标准输入。每一局都会重放核对，只要有一局与所写的结果不符，就什么都不导入。重复导入不会增加内容。",

		"Print rounds with all their moves, for import elsewhere":              "导出对局及其全部走法，以便在别处导入",
		"everything, as a backup or for another machine":                       "导出全部，用于备份或迁到另一台电脑",
		"one round, for a friend to play or watch with --file":                 "导出一局，朋友可以用 --file 来玩或观看",
		"%s has no rounds of %s to export":                                     "%s 里没有 %s 的对局可以导出",
		"%s has no rounds to export":                                           "%s 里没有可以导出的对局",
		"Merge exported rounds into your history":                              "把导出的对局合并到你的历史记录",
		"each round keeps its player":                                          "每一局仍属于原来的玩家",
		"when you go by another name on this machine":                          "如果你在这台电脑上用的是另一个名字",
		"give every round to this player":                                      "把所有对局都记在这位玩家名下",
		"report each round that is refused, and import the rest":               "逐一报告被拒绝的对局，并导入其余的",
		"%s: the file holds no round to import":                                "%s：文件里没有可以导入的对局",
		"%s: %v; nothing was imported (--skip-refused takes the other rounds)": "%s：%v；没有导入任何对局（加 --skip-refused 可导入其余的）",
		"Rounds added: %d, continued: %d, already here: %d":                    "新增 %d 局，续上 %d 局，已有 %d 局",
		"Rounds refused and left out: %d":                                      "被拒绝而未导入：%d 局",
		"You play as %s here; --player chooses somebody else.":                 "你在这里的玩家名是 %s；用 --player 可以换成别的玩家。",

		// Exported rounds.
		"line %d: %v":                      "第 %d 行：%v",
		"the JSON is faulty at byte %d":    "JSON 在第 %d 个字节处有误",
		"%q holds the wrong kind of value": "%q 的值类型不对",
		"%q is missing or not valid":       "%q 缺失或无效",
		"the round does not replay: %v":    "这一局无法重放：%v",

		"this is not UTF-8 or UTF-16 text: save the file as UTF-8":                              "这不是 UTF-8 或 UTF-16 文本：请把文件另存为 UTF-8",
		"a newer release of arcade exported this round: upgrade to read it":                     "这一局由更新版本的 arcade 导出：请升级后再读取",
		"the round breaks off: the file was cut short, or a round is spread over several lines": "这一局不完整：文件被截断了，或者一局被分成了多行",
		"this is not an exported round: arcade export makes those":                              "这不是导出的对局：请用 arcade export 导出",
		"its time is before that of the last move":                                              "它的时间早于上一步",
		"expected milliseconds, then p, c or l, then the move, not %.40q":                       "应依次为毫秒数、p、c 或 l，以及走法，不能是 %.40q",
		"the line is longer than the limit of %d MiB":                                           "这一行超过了 %d MiB 的上限",
		"this arcade has no game %.24q to replay the round with":                                "本游戏厅没有 %.24q 这个游戏，无法重放这一局",
		"the round has no move of the player's":                                                 "这一局里没有玩家的走法",
		"the round states %q: %v, but its moves give %v":                                        "这一局写的是 %q: %v，但重放的结果是 %v",

		// generate, analyze.
		"Print new puzzles in the form that the game's community reads; play --file and analyze read them back. The same seed gives the same puzzles on any number of cores.":           "以该游戏玩家圈通用的格式输出新题目，play --file 和 analyze 都能读取。不论 CPU 有几个核，种子相同，题目就相同。",
		"Report on each puzzle or recording in the files, in order. The path - is standard input. A broken puzzle is reported by its number, the rest go on, and the exit status is 1.": "依次分析文件中的每道题或每段录像。路径 - 表示标准输入。有误的题目会按题号报告，其余的照常分析，退出状态为 1。",

		"Print new puzzles":                               "生成新题目",
		"how many puzzles":                                "题目的数量",
		"fifty puzzles, the same each time":               "五十道题，每次都一样",
		"%s has no puzzles to generate":                   "%s 没有可以生成的题目",
		"Report on the puzzles or recordings in files":    "分析文件中的题目或录像",
		"a row for each puzzle":                           "每道题一行",
		"a JSON object for each, from standard input":     "从标准输入读取，每道题一个 JSON 对象",
		"also look for solutions that are costly to find": "同时求解，即使很费时",
		"%s has no files to analyze":                      "%s 没有可以分析的文件",

		// autoplay.
		"Let a game play itself on all cores, and print its win rate with a 95% confidence interval. Nothing is stored. The same seed gives the same result on any number of cores. Ctrl-C prints the result so far.": "用所有 CPU 核让游戏自动进行，输出胜率及其 95% 置信区间。不保存任何内容。不论有几个核，种子相同，结果就相同。按 Ctrl-C 会输出目前的结果。",

		"Let a game play itself, and count its wins": "让游戏自动进行，并统计胜率",
		"how many games":                                     "局数",
		"the win rate over a thousand games":                 "一千局的胜率",
		"game %d (seed %d): %v":                              "第 %d 局（种子 %d）：%v",
		"game %d (seed %d) is the first left unfinished: %v": "第 %d 局（种子 %d）是第一个未能完成的：%v",
		"%.2f%% (95%% interval: %.2f%% to %.2f%%)":           "%.2f%%（95%% 置信区间：%.2f%% 至 %.2f%%）",
		"%.0f on average, %d at best":                        "平均 %.0f，最高 %d",
		"%s cannot play itself, since it has no hints":       "%s 没有提示功能，无法自动进行",
		"it had not ended after %d moves":                    "走了 %d 步仍未结束",
		"the game refused its own move %.24q: %v":            "游戏不接受自己的走法 %.24q：%v",

		// completion, help.
		"Print a script with which the shell completes commands, games, levels and flags. Save it where your shell looks for completions.": "输出一段脚本，让 shell 能够补全命令、游戏、级别和选项。请把它保存到 shell 查找补全脚本的位置。",

		"Print a script that lets the shell complete commands": "输出 shell 补全脚本",
		"name one of these shells: %s":                         "请指定以下 shell 之一：%s",
		"Explain a command, or a game's rules and options":     "说明某个命令，或某个游戏的规则和选项",
		"a game's rules and options":                           "游戏的规则和选项",
	}
}
