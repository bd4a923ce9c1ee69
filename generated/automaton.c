/* Generated from spec/. Edit that and run `npm run generate`. */
#include "spec/spec.h"

const char spec_tag_starts[] = "<[\342";

const struct tag_state spec_name_states[] = {
    [0] = { .label = "", .next = "abcdefgilnopqrstuw", .first_next = 1 },
    [1] = { .label = "a", .next = "bcdlprst", .first_next = 19 },
    [2] = { .label = "b", .next = "alr", .first_next = 27 },
    [3] = { .label = "c", .next = "mow", .first_next = 30 },
    [4] = { .label = "di", .next = "fr", .first_next = 33 },
    [5] = { .label = "e", .next = "dnx", .first_next = 35 },
    [6] = { .label = "f", .next = "eior", .first_next = 38 },
    [7] = { .label = "g", .next = "elr", .first_next = 42 },
    [8] = { .label = "i", .next = "gn", .first_next = 45 },
    [9] = { .label = "l", .next = "ios", .first_next = 47 },
    [10] = { .label = "ne", .next = "ew", .first_next = 50 },
    [11] = { .label = "o", .next = "flp", .first_next = 52 },
    [12] = { .label = "p", .next = "alr", .first_next = 55 },
    [13] = { .label = "que", .next = "rs", .first_next = 58 },
    [14] = { .label = "r", .next = "eu", .first_next = 60 },
    [15] = { .label = "s", .next = "ekptu", .first_next = 62 },
    [16] = { .label = "t", .next = "aeio", .first_next = 67 },
    [17] = { .label = "u", .next = "prs", .first_next = 71 },
    [18] = { .label = "w", .next = "ehor", .first_next = 74 },
    [19] = { .label = "bsolutePath", .names_param = true }, /* absolutePath */
    [20] = { .label = "c", .next = "ct", .first_next = 78 },
    [21] = { .label = "dditional_context", .names_param = true }, /* additional_context */
    [22] = { .label = "llow", .next = "_e", .first_next = 80 },
    [23] = { .label = "p", .next = "ip", .first_next = 82 },
    [24] = { .label = "rg", .next = "su", .first_next = 84 },
    [25] = { .label = "sk_", .next = "fq", .first_next = 86 },
    [26] = { .label = "ttempt_completion", .names_tool = true }, /* attempt_completion */
    [27] = { .label = "ash", .names_tool = true }, /* bash */
    [28] = { .label = "locked_domains", .names_param = true }, /* blocked_domains */
    [29] = { .label = "rowser_action", .names_tool = true }, /* browser_action */
    [30] = { .label = "md", .names_param = true }, /* cmd */
    [31] = { .label = "o", .next = "mno", .first_next = 88 },
    [32] = { .label = "wd", .names_param = true }, /* cwd */
    [33] = { .label = "ff", .names_param = true }, /* diff */
    [34] = { .label = "r", .next = "e", .first_next = 91, .names_param = true }, /* dir */
    [35] = { .label = "dit", .next = "os", .first_next = 92, .names_tool = true }, /* edit */
    [36] = { .label = "nd_line", .names_param = true }, /* end_line */
    [37] = { .label = "xecute_command", .names_tool = true }, /* execute_command */
    [38] = { .label = "etch_web_content", .names_tool = true }, /* fetch_web_content */
    [39] = { .label = "i", .next = "ln", .first_next = 94 },
    [40] = { .label = "o", .next = "cl", .first_next = 96 },
    [41] = { .label = "rom_ref", .names_param = true }, /* from_ref */
    [42] = { .label = "enerate_explanation", .names_tool = true }, /* generate_explanation */
    [43] = { .label = "lob", .names_param = true }, /* glob */
    [44] = { .label = "rep", .names_tool = true }, /* grep */
    [45] = { .label = "gnoreCase", .names_param = true }, /* ignoreCase */
    [46] = { .label = "n", .next = "ps", .first_next = 98 },
    [47] = { .label = "i", .next = "mnst", .first_next = 100 },
    [48] = { .label = "oad_mcp_documentation", .names_tool = true }, /* load_mcp_documentation */
    [49] = { .label = "s", .names_tool = true }, /* ls */
    [50] = { .label = "eds_more_exploration", .names_param = true }, /* needs_more_exploration */
    [51] = { .label = "w", .next = "ST_", .first_next = 104, .names_param = true }, /* new */
    [52] = { .label = "ffset", .names_param = true }, /* offset */
    [53] = { .label = "ld", .next = "ST_", .first_next = 107, .names_param = true }, /* old */
    [54] = { .label = "ptions", .names_param = true }, /* options */
    [55] = { .label = "at", .next = "cht", .first_next = 110 },
    [56] = { .label = "lan_mode_respond", .names_tool = true }, /* plan_mode_respond */
    [57] = { .label = "rompt", .next = "_", .first_next = 113, .names_param = true }, /* prompt */
    [58] = { .label = "r", .next = "iy", .first_next = 114 },
    [59] = { .label = "stion", .names_param = true }, /* question */
    [60] = { .label = "e", .next = "acgpqs", .first_next = 116 },
    [61] = { .label = "un_commands", .names_tool = true }, /* run_commands */
    [62] = { .label = "e", .next = "ar", .first_next = 122 },
    [63] = { .label = "kill", .next = "_s", .first_next = 124, .names_param = true }, /* skill */
    [64] = { .label = "pawn_agent", .names_tool = true }, /* spawn_agent */
    [65] = { .label = "t", .next = "ae", .first_next = 126 },
    [66] = { .label = "u", .next = "bm", .first_next = 128 },
    [67] = { .label = "ask", .next = "_", .first_next = 130, .names_param = true }, /* task */
    [68] = { .label = "ext", .names_param = true }, /* text */
    [69] = { .label = "i", .next = "mt", .first_next = 131 },
    [70] = { .label = "o", .next = "_do", .first_next = 133 },
    [71] = { .label = "pdate_todo_list", .names_tool = true }, /* update_todo_list */
    [72] = { .label = "r", .next = "il", .first_next = 136 },
    [73] = { .label = "se_", .next = "ms", .first_next = 138 },
    [74] = { .label = "eb_", .next = "fs", .first_next = 140 },
    [75] = { .label = "hat_happened", .names_param = true }, /* what_happened */
    [76] = { .label = "ork", .next = "di", .first_next = 142 },
    [77] = { .label = "rite", .next = "_", .first_next = 144, .names_tool = true }, /* write */
    [78] = { .label = "cess_mcp_resource", .names_tool = true }, /* access_mcp_resource */
    [79] = { .label = "t", .next = "_i", .first_next = 145 },
    [80] = { .label = "_multiple", .names_param = true }, /* allow_multiple */
    [81] = { .label = "ed_domains", .names_param = true }, /* allowed_domains */
    [82] = { .label = "i_request_output", .names_param = true }, /* api_request_output */
    [83] = { .label = "p", .next = "el", .first_next = 147 },
    [84] = { .label = "s", .names_param = true }, /* args */
    [85] = { .label = "uments", .names_param = true }, /* arguments */
    [86] = { .label = "followup_question", .names_tool = true }, /* ask_followup_question */
    [87] = { .label = "question", .names_tool = true }, /* ask_question */
    [88] = { .label = "mmand", .next = "s", .first_next = 149, .names_param = true }, /* command */
    [89] = { .label = "n", .next = "dt", .first_next = 150 },
    [90] = { .label = "ordinate", .names_param = true }, /* coordinate */
    [91] = { .label = "ectory", .names_param = true }, /* directory */
    [92] = { .label = "or", .names_tool = true }, /* editor */
    [93] = { .label = "s", .names_param = true }, /* edits */
    [94] = { .label = "le", .next = "P_ns", .first_next = 152 },
    [95] = { .label = "nd", .names_tool = true }, /* find */
    [96] = { .label = "cus_chain", .names_tool = true }, /* focus_chain */
    [97] = { .label = "llow_up", .names_param = true }, /* follow_up */
    [98] = { .label = "put", .names_param = true }, /* input */
    [99] = { .label = "sert_", .next = "cl", .first_next = 156 },
    [100] = { .label = "mit", .names_param = true }, /* limit */
    [101] = { .label = "ne", .next = "_", .first_next = 158, .names_param = true }, /* line */
    [102] = { .label = "st_", .next = "cf", .first_next = 159 },
    [103] = { .label = "teral", .names_param = true }, /* literal */
    [104] = { .label = "Str", .next = "i", .first_next = 161, .names_param = true }, /* newStr */
    [105] = { .label = "Text", .names_param = true }, /* newText */
    [106] = { .label = "_", .next = "rst", .first_next = 162 },
    [107] = { .label = "Str", .next = "i", .first_next = 165, .names_param = true }, /* oldStr */
    [108] = { .label = "Text", .names_param = true }, /* oldText */
    [109] = { .label = "_", .next = "st", .first_next = 166 },
    [110] = { .label = "ch", .names_param = true }, /* patch */
    [111] = { .label = "h", .next = "s", .first_next = 168, .names_param = true }, /* path */
    [112] = { .label = "tern", .names_param = true }, /* pattern */
    [113] = { .label = "_", .next = "12345", .first_next = 169 },
    [114] = { .label = "ies", .names_param = true }, /* queries */
    [115] = { .label = "y", .names_param = true }, /* query */
    [116] = { .label = "ad", .next = "_", .first_next = 174, .names_tool = true }, /* read */
    [117] = { .label = "cursive", .names_param = true }, /* recursive */
    [118] = { .label = "gex", .names_param = true }, /* regex */
    [119] = { .label = "p", .next = "lo", .first_next = 175 },
    [120] = { .label = "qu", .next = "ei", .first_next = 177 },
    [121] = { .label = "s", .next = "pu", .first_next = 179 },
    [122] = { .label = "arch", .next = "_", .first_next = 181, .names_param = true }, /* search */
    [123] = { .label = "rver", .next = "_", .first_next = 182, .names_param = true }, /* server */
    [124] = { .label = "_name", .names_param = true }, /* skill_name */
    [125] = { .label = "s", .names_tool = true }, /* skills */
    [126] = { .label = "art_line", .names_param = true }, /* start_line */
    [127] = { .label = "eps_to_reproduce", .names_param = true }, /* steps_to_reproduce */
    [128] = { .label = "bmit_and_exit", .names_tool = true }, /* submit_and_exit */
    [129] = { .label = "mmar", .next = "iy", .first_next = 183 },
    [130] = { .label = "_progress", .names_param = true }, /* task_progress */
    [131] = { .label = "meout", .names_param = true }, /* timeout */
    [132] = { .label = "tle", .names_param = true }, /* title */
    [133] = { .label = "_ref", .names_param = true }, /* to_ref */
    [134] = { .label = "dos", .names_param = true }, /* todos */
    [135] = { .label = "ol", .next = "_", .first_next = 185, .names_param = true }, /* tool */
    [136] = { .label = "i", .names_param = true }, /* uri */
    [137] = { .label = "l", .names_param = true }, /* url */
    [138] = { .label = "mcp_tool", .names_tool = true }, /* use_mcp_tool */
    [139] = { .label = "s", .next = "ku", .first_next = 186 },
    [140] = { .label = "fetch", .names_tool = true }, /* web_fetch */
    [141] = { .label = "search", .names_tool = true }, /* web_search */
    [142] = { .label = "dir", .names_param = true }, /* workdir */
    [143] = { .label = "ing_directory", .names_param = true }, /* working_directory */
    [144] = { .label = "_to_file", .names_tool = true }, /* write_to_file */
    [145] = { .label = "_mode_respond", .names_tool = true }, /* act_mode_respond */
    [146] = { .label = "ion", .names_param = true }, /* action */
    [147] = { .label = "end", .names_param = true }, /* append */
    [148] = { .label = "ly_", .next = "dp", .first_next = 188 },
    [149] = { .label = "s", .names_param = true }, /* commands */
    [150] = { .label = "dense", .names_tool = true }, /* condense */
    [151] = { .label = "te", .next = "nx", .first_next = 190 },
    [152] = { .label = "Path", .names_param = true }, /* filePath */
    [153] = { .label = "_", .next = "pt", .first_next = 192 },
    [154] = { .label = "name", .names_param = true }, /* filename */
    [155] = { .label = "s", .names_param = true }, /* files */
    [156] = { .label = "content", .names_tool = true }, /* insert_content */
    [157] = { .label = "line", .names_param = true }, /* insert_line */
    [158] = { .label = "_range", .names_param = true }, /* line_range */
    [159] = { .label = "code_definition_names", .names_tool = true }, /* list_code_definition_names */
    [160] = { .label = "files", .names_tool = true }, /* list_files */
    [161] = { .label = "ing", .names_param = true }, /* newString */
    [162] = { .label = "rule", .names_tool = true }, /* new_rule */
    [163] = { .label = "str", .next = "i", .first_next = 194, .names_param = true }, /* new_str */
    [164] = { .label = "t", .next = "ae", .first_next = 195 },
    [165] = { .label = "ing", .names_param = true }, /* oldString */
    [166] = { .label = "str", .next = "i", .first_next = 197, .names_param = true }, /* old_str */
    [167] = { .label = "text", .names_param = true }, /* old_text */
    [168] = { .label = "s", .names_param = true }, /* paths */
    [169] = { .label = "1", .names_param = true }, /* prompt_1 */
    [170] = { .label = "2", .names_param = true }, /* prompt_2 */
    [171] = { .label = "3", .names_param = true }, /* prompt_3 */
    [172] = { .label = "4", .names_param = true }, /* prompt_4 */
    [173] = { .label = "5", .names_param = true }, /* prompt_5 */
    [174] = { .label = "_file", .next = "s", .first_next = 198, .names_tool = true }, /* read_file */
    [175] = { .label = "lace", .next = "A_", .first_next = 199, .names_param = true }, /* replace */
    [176] = { .label = "ort_bug", .names_tool = true }, /* report_bug */
    [177] = { .label = "ests", .names_param = true }, /* requests */
    [178] = { .label = "ires_approval", .names_param = true }, /* requires_approval */
    [179] = { .label = "ponse", .names_param = true }, /* response */
    [180] = { .label = "ult", .names_param = true }, /* result */
    [181] = { .label = "_", .next = "cf", .first_next = 201 },
    [182] = { .label = "_name", .names_param = true }, /* server_name */
    [183] = { .label = "ize_task", .names_tool = true }, /* summarize_task */
    [184] = { .label = "y", .names_param = true }, /* summary */
    [185] = { .label = "_name", .names_param = true }, /* tool_name */
    [186] = { .label = "kill", .names_tool = true }, /* use_skill */
    [187] = { .label = "ubagents", .names_tool = true }, /* use_subagents */
    [188] = { .label = "diff", .names_tool = true }, /* apply_diff */
    [189] = { .label = "patch", .names_tool = true }, /* apply_patch */
    [190] = { .label = "nt", .next = "s", .first_next = 203, .names_param = true }, /* content */
    [191] = { .label = "xt", .names_param = true }, /* context */
    [192] = { .label = "pat", .next = "ht", .first_next = 204 },
    [193] = { .label = "text", .names_param = true }, /* file_text */
    [194] = { .label = "ing", .names_param = true }, /* new_string */
    [195] = { .label = "ask", .names_tool = true }, /* new_task */
    [196] = { .label = "ext", .names_param = true }, /* new_text */
    [197] = { .label = "ing", .names_param = true }, /* old_string */
    [198] = { .label = "s", .names_tool = true }, /* read_files */
    [199] = { .label = "All", .names_param = true }, /* replaceAll */
    [200] = { .label = "_", .next = "ai", .first_next = 206 },
    [201] = { .label = "codebase", .names_tool = true }, /* search_codebase */
    [202] = { .label = "files", .names_tool = true }, /* search_files */
    [203] = { .label = "s", .names_param = true }, /* contents */
    [204] = { .label = "h", .next = "s", .first_next = 208, .names_param = true }, /* file_path */
    [205] = { .label = "tern", .names_param = true }, /* file_pattern */
    [206] = { .label = "all", .names_param = true }, /* replace_all */
    [207] = { .label = "in_file", .names_tool = true }, /* replace_in_file */
    [208] = { .label = "s", .names_param = true }, /* file_paths */
};

const struct tag_state spec_marker_states[] = {
    [0] = { .label = "", .next = "<[\342", .first_next = 1 },
    [1] = { .label = "<", .next = "/Tacfilmprst|\357", .first_next = 4 },
    [2] = { .label = "[", .next = "/T", .first_next = 18 },
    [3] = { .label = "\342\227\201", .next = "/t", .first_next = 20 },
    [4] = { .label = "/", .next = "Tafilmprst|\357", .first_next = 22 },
    [5] = { .label = "TOOLCALL>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<TOOLCALL>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40000 },
    } } },
    [6] = { .label = "a", .next = "rt", .first_next = 34 },
    [7] = { .label = "channel|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<channel|>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x400 },
    } } },
    [8] = { .label = "function", .next = "=>_", .first_next = 36 },
    [9] = { .label = "invoke", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x20 },
    } } },
    [10] = { .label = "longcat_", .next = "at", .first_next = 39 },
    [11] = { .label = "m", .next = "im", .first_next = 41 },
    [12] = { .label = "parameter", .next = "=", .first_next = 43, .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x20 },
    } } },
    [13] = { .label = "reasoning>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<reasoning>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80000 },
    } } },
    [14] = { .label = "seed:t", .next = "ho", .first_next = 44 },
    [15] = { .label = "t", .next = "hou", .first_next = 46 },
    [16] = { .label = "|", .next = "DESbceimoprst|", .first_next = 49 },
    [17] = { .label = "\357\275\234", .next = "Det\357", .first_next = 63 },
    [18] = { .label = "/THINK]", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "[/THINK]", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x1000 },
    } } },
    [19] = { .label = "T", .next = "HO", .first_next = 67 },
    [20] = { .label = "/think\342\226\267", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "\342\227\201/think\342\226\267", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80000 },
    } } },
    [21] = { .label = "think\342\226\267", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "\342\227\201think\342\226\267", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80000 },
    } } },
    [22] = { .label = "TOOLCALL>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</TOOLCALL>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40000 },
    } } },
    [23] = { .label = "a", .next = "rt", .first_next = 69 },
    [24] = { .label = "function", .next = ">_", .first_next = 71 },
    [25] = { .label = "invoke>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x20 },
    } } },
    [26] = { .label = "longcat_", .next = "at", .first_next = 73 },
    [27] = { .label = "m", .next = "im", .first_next = 75 },
    [28] = { .label = "parameter>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x24 },
    } } },
    [29] = { .label = "reasoning>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</reasoning>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80000 },
    } } },
    [30] = { .label = "seed:t", .next = "ho", .first_next = 77 },
    [31] = { .label = "t", .next = "ho", .first_next = 79 },
    [32] = { .label = "|", .next = "D|", .first_next = 81 },
    [33] = { .label = "\357\275\234", .next = "D\357", .first_next = 83 },
    [34] = { .label = "rg_key", .next = ":>", .first_next = 85 },
    [35] = { .label = "tem:", .next = "fip", .first_next = 87 },
    [36] = { .label = "=", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<function=\"{name}\">", .role = ROLE_CALL_OPEN, .syntaxes = 0x4 },
    } } },
    [37] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<function> <name> {name} </name>", .role = ROLE_CALL_OPEN, .syntaxes = 0x20 },
    } } },
    [38] = { .label = "_call", .next = ">s", .first_next = 90 },
    [39] = { .label = "arg_key>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<longcat_arg_key> {name} </longcat_arg_key> <longcat_arg_value>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x2000 },
    } } },
    [40] = { .label = "t", .next = "ho", .first_next = 92 },
    [41] = { .label = "inimax:tool_call>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<minimax:tool_call>", .role = ROLE_WRAPPER, .syntaxes = 0x20 },
    } } },
    [42] = { .label = "m:think>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<mm:think>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80000 },
    } } },
    [43] = { .label = "=", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<parameter=\"{name}\">", .role = ROLE_PARAM_OPEN, .syntaxes = 0x4 },
    } } },
    [44] = { .label = "hink>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<seed:think>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80000 },
    } } },
    [45] = { .label = "ool_call>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<seed:tool_call>", .role = ROLE_WRAPPER, .syntaxes = 0x20 },
    } } },
    [46] = { .label = "h", .next = "io", .first_next = 94 },
    [47] = { .label = "ool_", .next = "cu", .first_next = 96 },
    [48] = { .label = "urn|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<turn|>", .role = ROLE_FILLER, .syntaxes = 0x400 },
    } } },
    [49] = { .label = "DSML|", .markers = { .len = 5, .at = (const struct marker[]){
        { .pattern = "<|DSML| calls>", .role = ROLE_WRAPPER, .syntaxes = 0x40 },
        { .pattern = "<|DSML| function_calls>", .role = ROLE_WRAPPER, .syntaxes = 0x40 },
        { .pattern = "<|DSML| invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<|DSML| parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
        { .pattern = "<|DSML| tool_calls>", .role = ROLE_WRAPPER, .syntaxes = 0x40 },
    } } },
    [50] = { .label = "END_", .next = "ART", .first_next = 98 },
    [51] = { .label = "START_", .next = "ART", .first_next = 101 },
    [52] = { .label = "begin_of_thought|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|begin_of_thought|>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80000 },
    } } },
    [53] = { .label = "c", .next = "ahl", .first_next = 104 },
    [54] = { .label = "e", .next = "no", .first_next = 107 },
    [55] = { .label = "inner_", .next = "ps", .first_next = 109 },
    [56] = { .label = "message_model|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|message_model|>{any}<|content_invoke_tool_json|>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40000 },
    } } },
    [57] = { .label = "open|>", .next = "acrt", .first_next = 111 },
    [58] = { .label = "python_tag|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|python_tag|>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40000 },
    } } },
    [59] = { .label = "return|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|return|>", .role = ROLE_FILLER, .syntaxes = 0x200 },
    } } },
    [60] = { .label = "start|>assistant", .markers = { .len = 3, .at = (const struct marker[]){
        { .pattern = "<|start|>assistant", .role = ROLE_FILLER, .syntaxes = 0x200 },
        { .pattern = "<|start|>assistant to={name} <|channel|>{any}<|constrain|>{any}<|message|>", .role = ROLE_CALL_OPEN, .syntaxes = 0x200 },
        { .pattern = "<|start|>assistant to={name} <|channel|>{any}<|message|>", .role = ROLE_CALL_OPEN, .syntaxes = 0x200 },
    } } },
    [61] = { .label = "tool_", .next = "cr", .first_next = 115 },
    [62] = { .label = "|DSML||", .markers = { .len = 5, .at = (const struct marker[]){
        { .pattern = "<||DSML|| calls>", .role = ROLE_WRAPPER, .syntaxes = 0x40 },
        { .pattern = "<||DSML|| function_calls>", .role = ROLE_WRAPPER, .syntaxes = 0x40 },
        { .pattern = "<||DSML|| invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<||DSML|| parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
        { .pattern = "<||DSML|| tool_calls>", .role = ROLE_WRAPPER, .syntaxes = 0x40 },
    } } },
    [63] = { .label = "DSML\357\275\234", .markers = { .len = 5, .at = (const struct marker[]){
        { .pattern = "<\357\275\234DSML\357\275\234 calls>", .role = ROLE_WRAPPER, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234DSML\357\275\234 function_calls>", .role = ROLE_WRAPPER, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234DSML\357\275\234 invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234DSML\357\275\234 parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234DSML\357\275\234 tool_calls>", .role = ROLE_WRAPPER, .syntaxes = 0x40 },
    } } },
    [64] = { .label = "end\342\226\201of\342\226\201sentence\357\275\234>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<\357\275\234end\342\226\201of\342\226\201sentence\357\275\234>", .role = ROLE_FILLER, .syntaxes = 0x100 },
    } } },
    [65] = { .label = "tool\342\226\201call", .next = "s\342", .first_next = 117 },
    [66] = { .label = "\357\275\234DSML\357\275\234\357\275\234", .markers = { .len = 5, .at = (const struct marker[]){
        { .pattern = "<\357\275\234\357\275\234DSML\357\275\234\357\275\234 calls>", .role = ROLE_WRAPPER, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234\357\275\234DSML\357\275\234\357\275\234 function_calls>", .role = ROLE_WRAPPER, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234\357\275\234DSML\357\275\234\357\275\234 invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234\357\275\234DSML\357\275\234\357\275\234 parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234\357\275\234DSML\357\275\234\357\275\234 tool_calls>", .role = ROLE_WRAPPER, .syntaxes = 0x40 },
    } } },
    [67] = { .label = "HINK]", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "[THINK]", .role = ROLE_THINKING_OPEN, .syntaxes = 0x1000 },
    } } },
    [68] = { .label = "OOL_CALLS]", .markers = { .len = 4, .at = (const struct marker[]){
        { .pattern = "[TOOL_CALLS]", .role = ROLE_CALL_OPEN, .syntaxes = 0x1000 },
        { .pattern = "[TOOL_CALLS] {name}", .role = ROLE_CALL_OPEN, .syntaxes = 0x1000 },
        { .pattern = "[TOOL_CALLS] {name} [ARGS]", .role = ROLE_CALL_OPEN, .syntaxes = 0x1000 },
        { .pattern = "[TOOL_CALLS] {name} [CALL_ID]{any}[ARGS]", .role = ROLE_CALL_OPEN, .syntaxes = 0x1000 },
    } } },
    [69] = { .label = "rg_value", .next = ":>", .first_next = 119 },
    [70] = { .label = "tem:", .next = "fip", .first_next = 121 },
    [71] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</function>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x24 },
    } } },
    [72] = { .label = "_call", .next = ">s", .first_next = 124 },
    [73] = { .label = "arg_value>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</longcat_arg_value>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x2000 },
    } } },
    [74] = { .label = "t", .next = "ho", .first_next = 126 },
    [75] = { .label = "inimax:tool_call>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</minimax:tool_call>", .role = ROLE_FILLER, .syntaxes = 0x20 },
    } } },
    [76] = { .label = "m:think>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</mm:think>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80000 },
    } } },
    [77] = { .label = "hink>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</seed:think>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80000 },
    } } },
    [78] = { .label = "ool_call>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</seed:tool_call>", .role = ROLE_FILLER, .syntaxes = 0x20 },
    } } },
    [79] = { .label = "h", .next = "io", .first_next = 128 },
    [80] = { .label = "ool_", .next = "cu", .first_next = 130 },
    [81] = { .label = "DSML|", .markers = { .len = 5, .at = (const struct marker[]){
        { .pattern = "</|DSML| calls>", .role = ROLE_FILLER, .syntaxes = 0x40 },
        { .pattern = "</|DSML| function_calls>", .role = ROLE_FILLER, .syntaxes = 0x40 },
        { .pattern = "</|DSML| invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</|DSML| parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</|DSML| tool_calls>", .role = ROLE_FILLER, .syntaxes = 0x40 },
    } } },
    [82] = { .label = "|DSML||", .markers = { .len = 5, .at = (const struct marker[]){
        { .pattern = "</||DSML|| calls>", .role = ROLE_FILLER, .syntaxes = 0x40 },
        { .pattern = "</||DSML|| function_calls>", .role = ROLE_FILLER, .syntaxes = 0x40 },
        { .pattern = "</||DSML|| invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</||DSML|| parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</||DSML|| tool_calls>", .role = ROLE_FILLER, .syntaxes = 0x40 },
    } } },
    [83] = { .label = "DSML\357\275\234", .markers = { .len = 5, .at = (const struct marker[]){
        { .pattern = "</\357\275\234DSML\357\275\234 calls>", .role = ROLE_FILLER, .syntaxes = 0x40 },
        { .pattern = "</\357\275\234DSML\357\275\234 function_calls>", .role = ROLE_FILLER, .syntaxes = 0x40 },
        { .pattern = "</\357\275\234DSML\357\275\234 invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</\357\275\234DSML\357\275\234 parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</\357\275\234DSML\357\275\234 tool_calls>", .role = ROLE_FILLER, .syntaxes = 0x40 },
    } } },
    [84] = { .label = "\357\275\234DSML\357\275\234\357\275\234", .markers = { .len = 5, .at = (const struct marker[]){
        { .pattern = "</\357\275\234\357\275\234DSML\357\275\234\357\275\234 calls>", .role = ROLE_FILLER, .syntaxes = 0x40 },
        { .pattern = "</\357\275\234\357\275\234DSML\357\275\234\357\275\234 function_calls>", .role = ROLE_FILLER, .syntaxes = 0x40 },
        { .pattern = "</\357\275\234\357\275\234DSML\357\275\234\357\275\234 invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</\357\275\234\357\275\234DSML\357\275\234\357\275\234 parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</\357\275\234\357\275\234DSML\357\275\234\357\275\234 tool_calls>", .role = ROLE_FILLER, .syntaxes = 0x40 },
    } } },
    [85] = { .label = ":", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<arg_key:{any}> {name} </arg_key:{any}> <arg_value:{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x4000 },
    } } },
    [86] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<arg_key> {name} </arg_key> <arg_value>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x8 },
    } } },
    [87] = { .label = "function_calls>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<atem:function_calls>", .role = ROLE_WRAPPER, .syntaxes = 0x8000 },
    } } },
    [88] = { .label = "invoke", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<atem:invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x8000 },
    } } },
    [89] = { .label = "parameter", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<atem:parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x8000 },
    } } },
    [90] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<function_call>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40000 },
    } } },
    [91] = { .label = "s>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<function_calls>", .role = ROLE_WRAPPER, .syntaxes = 0x20 },
    } } },
    [92] = { .label = "hink>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<longcat_think>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x2000 },
    } } },
    [93] = { .label = "ool_call>", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "<longcat_tool_call>", .role = ROLE_CALL_OPEN, .syntaxes = 0x2000 },
        { .pattern = "<longcat_tool_call> {name}", .role = ROLE_CALL_OPEN, .syntaxes = 0x2000 },
    } } },
    [94] = { .label = "ink", .next = ":>i", .first_next = 132 },
    [95] = { .label = "ought>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<thought>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80000 },
    } } },
    [96] = { .label = "call", .next = ":>s|", .first_next = 135 },
    [97] = { .label = "use>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<tool_use>", .role = ROLE_WRAPPER, .syntaxes = 0x20 },
    } } },
    [98] = { .label = "ACTION|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|END_ACTION|>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x20000 },
    } } },
    [99] = { .label = "RESPONSE|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|END_RESPONSE|>", .role = ROLE_FILLER, .syntaxes = 0x20000 },
    } } },
    [100] = { .label = "THINKING|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|END_THINKING|>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x20000 },
    } } },
    [101] = { .label = "ACTION|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|START_ACTION|>", .role = ROLE_CALL_OPEN, .syntaxes = 0x20000 },
    } } },
    [102] = { .label = "RESPONSE|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|START_RESPONSE|>", .role = ROLE_FILLER, .syntaxes = 0x20000 },
    } } },
    [103] = { .label = "THINKING|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|START_THINKING|>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x20000 },
    } } },
    [104] = { .label = "all|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|call|>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x200 },
    } } },
    [105] = { .label = "hannel", .next = ">|", .first_next = 139 },
    [106] = { .label = "lose|>", .next = "acmrt", .first_next = 141 },
    [107] = { .label = "nd", .next = "_|", .first_next = 146 },
    [108] = { .label = "o", .next = "mt", .first_next = 148 },
    [109] = { .label = "prefix|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|inner_prefix|>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80000 },
    } } },
    [110] = { .label = "suffix|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|inner_suffix|>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80000 },
    } } },
    [111] = { .label = "argument", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|open|>argument key=\"{name}\"{any}<|sep|>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x80 },
    } } },
    [112] = { .label = "call", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|open|>call tool=\"{name}\"{any}<|sep|>", .role = ROLE_CALL_OPEN, .syntaxes = 0x80 },
    } } },
    [113] = { .label = "response<|sep|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|open|>response<|sep|>", .role = ROLE_FILLER, .syntaxes = 0x80 },
    } } },
    [114] = { .label = "t", .next = "ho", .first_next = 150 },
    [115] = { .label = "call", .next = ":>_s", .first_next = 152 },
    [116] = { .label = "response>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_response>", .role = ROLE_FILLER, .syntaxes = 0x400 },
    } } },
    [117] = { .label = "s\342\226\201", .next = "be", .first_next = 156 },
    [118] = { .label = "\342\226\201", .next = "be", .first_next = 158 },
    [119] = { .label = ":", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</arg_value:{any}>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x4000 },
    } } },
    [120] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</arg_value>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x8 },
    } } },
    [121] = { .label = "function_calls>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</atem:function_calls>", .role = ROLE_FILLER, .syntaxes = 0x8000 },
    } } },
    [122] = { .label = "invoke>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</atem:invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x8000 },
    } } },
    [123] = { .label = "parameter>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</atem:parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x8000 },
    } } },
    [124] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</function_call>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40000 },
    } } },
    [125] = { .label = "s>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</function_calls>", .role = ROLE_FILLER, .syntaxes = 0x20 },
    } } },
    [126] = { .label = "hink>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</longcat_think>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x2000 },
    } } },
    [127] = { .label = "ool_call>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</longcat_tool_call>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x2000 },
    } } },
    [128] = { .label = "ink", .next = ":>i", .first_next = 160 },
    [129] = { .label = "ought>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</thought>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80000 },
    } } },
    [130] = { .label = "call", .next = ":>s", .first_next = 163 },
    [131] = { .label = "use>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</tool_use>", .role = ROLE_FILLER, .syntaxes = 0x20 },
    } } },
    [132] = { .label = ":", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<think:{any}>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x4000 },
    } } },
    [133] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<think>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80000 },
    } } },
    [134] = { .label = "ing>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<thinking>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80000 },
    } } },
    [135] = { .label = ":", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<tool_call:{any}> {name} <tool_sep:{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x4000 },
    } } },
    [136] = { .label = ">", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "<tool_call>", .role = ROLE_CALL_OPEN, .syntaxes = 0x8 },
        { .pattern = "<tool_call> {name}", .role = ROLE_CALL_OPEN, .syntaxes = 0x8 },
    } } },
    [137] = { .label = "s", .next = ":>", .first_next = 166 },
    [138] = { .label = "|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<tool_call|>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x400 },
    } } },
    [139] = { .label = ">thought", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|channel>thought", .role = ROLE_THINKING_OPEN, .syntaxes = 0x400 },
    } } },
    [140] = { .label = "|>", .next = "acf", .first_next = 168, .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "<|channel|>{any} to={name} <|constrain|>{any}<|message|>", .role = ROLE_CALL_OPEN, .syntaxes = 0x200 },
        { .pattern = "<|channel|>{any} to={name}{any}<|message|>", .role = ROLE_CALL_OPEN, .syntaxes = 0x200 },
    } } },
    [141] = { .label = "argument<|sep|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|close|>argument<|sep|>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x80 },
    } } },
    [142] = { .label = "call<|sep|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|close|>call<|sep|>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x80 },
    } } },
    [143] = { .label = "message<|sep|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|close|>message<|sep|>", .role = ROLE_FILLER, .syntaxes = 0x80 },
    } } },
    [144] = { .label = "response<|sep|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|close|>response<|sep|>", .role = ROLE_FILLER, .syntaxes = 0x80 },
    } } },
    [145] = { .label = "t", .next = "ho", .first_next = 171 },
    [146] = { .label = "_", .next = "mo", .first_next = 173 },
    [147] = { .label = "|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|end|>", .role = ROLE_FILLER, .syntaxes = 0x200 },
    } } },
    [148] = { .label = "m_id|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|eom_id|>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40000 },
    } } },
    [149] = { .label = "t_id|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|eot_id|>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40000 },
    } } },
    [150] = { .label = "hink<|sep|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|open|>think<|sep|>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80 },
    } } },
    [151] = { .label = "ools<|sep|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|open|>tools<|sep|>", .role = ROLE_WRAPPER, .syntaxes = 0x80 },
    } } },
    [152] = { .label = ":", .next = "be", .first_next = 175 },
    [153] = { .label = ">", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "<|tool_call>", .role = ROLE_WRAPPER, .syntaxes = 0x400 },
        { .pattern = "<|tool_call> call:{name}", .role = ROLE_CALL_OPEN, .syntaxes = 0x400 },
    } } },
    [154] = { .label = "_", .next = "bes", .first_next = 177 },
    [155] = { .label = "s", .next = "_|", .first_next = 180 },
    [156] = { .label = "begin\357\275\234>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<\357\275\234tool\342\226\201calls\342\226\201begin\357\275\234>", .role = ROLE_WRAPPER, .syntaxes = 0x100 },
    } } },
    [157] = { .label = "end\357\275\234>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<\357\275\234tool\342\226\201calls\342\226\201end\357\275\234>", .role = ROLE_FILLER, .syntaxes = 0x100 },
    } } },
    [158] = { .label = "begin\357\275\234>", .next = "f", .first_next = 182, .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "<\357\275\234tool\342\226\201call\342\226\201begin\357\275\234>", .role = ROLE_WRAPPER, .syntaxes = 0x100 },
        { .pattern = "<\357\275\234tool\342\226\201call\342\226\201begin\357\275\234> {name} <\357\275\234tool\342\226\201sep\357\275\234>", .role = ROLE_CALL_OPEN, .syntaxes = 0x100 },
    } } },
    [159] = { .label = "end\357\275\234>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<\357\275\234tool\342\226\201call\342\226\201end\357\275\234>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x100 },
    } } },
    [160] = { .label = ":", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</think:{any}>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x4000 },
    } } },
    [161] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</think>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80000 },
    } } },
    [162] = { .label = "ing>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</thinking>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80000 },
    } } },
    [163] = { .label = ":", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</tool_call:{any}>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x4000 },
    } } },
    [164] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</tool_call>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x8 },
    } } },
    [165] = { .label = "s", .next = ":>", .first_next = 183 },
    [166] = { .label = ":", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<tool_calls:{any}>", .role = ROLE_WRAPPER, .syntaxes = 0x4000 },
    } } },
    [167] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<tool_calls>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40000 },
    } } },
    [168] = { .label = "analysis<|message|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|channel|>analysis<|message|>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x200 },
    } } },
    [169] = { .label = "commentary<|message|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|channel|>commentary<|message|>", .role = ROLE_FILLER, .syntaxes = 0x200 },
    } } },
    [170] = { .label = "final<|message|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|channel|>final<|message|>", .role = ROLE_FILLER, .syntaxes = 0x200 },
    } } },
    [171] = { .label = "hink<|sep|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|close|>think<|sep|>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80 },
    } } },
    [172] = { .label = "ools<|sep|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|close|>tools<|sep|>", .role = ROLE_FILLER, .syntaxes = 0x80 },
    } } },
    [173] = { .label = "message|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|end_message|>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40000 },
    } } },
    [174] = { .label = "of_thought|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|end_of_thought|>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80000 },
    } } },
    [175] = { .label = "begin|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_call:begin|>{any}<|tool_call:name|>{name}<|tool_call:args|>", .role = ROLE_CALL_OPEN, .syntaxes = 0x10000 },
    } } },
    [176] = { .label = "end|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_call:end|>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x10000 },
    } } },
    [177] = { .label = "begin|>", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "<|tool_call_begin|>", .role = ROLE_WRAPPER, .syntaxes = 0x10 },
        { .pattern = "<|tool_call_begin|> {name}{any} <|tool_call_argument_begin|>", .role = ROLE_CALL_OPEN, .syntaxes = 0x10 },
    } } },
    [178] = { .label = "end|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_call_end|>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x810 },
    } } },
    [179] = { .label = "start|>", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "<|tool_call_start|>", .role = ROLE_WRAPPER, .syntaxes = 0x800 },
        { .pattern = "<|tool_call_start|> [{name}", .role = ROLE_CALL_OPEN, .syntaxes = 0x800 },
    } } },
    [180] = { .label = "_section_", .next = "be", .first_next = 185 },
    [181] = { .label = "|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_calls|>", .role = ROLE_WRAPPER, .syntaxes = 0x10000 },
    } } },
    [182] = { .label = "function<\357\275\234tool\342\226\201sep\357\275\234>", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "<\357\275\234tool\342\226\201call\342\226\201begin\357\275\234>function<\357\275\234tool\342\226\201sep\357\275\234> {name}", .role = ROLE_CALL_OPEN, .syntaxes = 0x100 },
        { .pattern = "<\357\275\234tool\342\226\201call\342\226\201begin\357\275\234>function<\357\275\234tool\342\226\201sep\357\275\234> {name} ```json", .role = ROLE_CALL_OPEN, .syntaxes = 0x100 },
    } } },
    [183] = { .label = ":", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</tool_calls:{any}>", .role = ROLE_FILLER, .syntaxes = 0x4000 },
    } } },
    [184] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</tool_calls>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40000 },
    } } },
    [185] = { .label = "begin|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_calls_section_begin|>", .role = ROLE_WRAPPER, .syntaxes = 0x10 },
    } } },
    [186] = { .label = "end|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_calls_section_end|>", .role = ROLE_FILLER, .syntaxes = 0x10 },
    } } },
};
