/* Generated from spec/. Edit that and run `npm run generate`. */
#include "spec/spec.h"

const char spec_tag_starts[] = "<";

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
    [17] = { .label = "u", .next = "rs", .first_next = 71 },
    [18] = { .label = "w", .next = "ehor", .first_next = 73 },
    [19] = { .label = "bsolutePath", .names_param = true }, /* absolutePath */
    [20] = { .label = "c", .next = "ct", .first_next = 77 },
    [21] = { .label = "dditional_context", .names_param = true }, /* additional_context */
    [22] = { .label = "llow", .next = "_e", .first_next = 79 },
    [23] = { .label = "p", .next = "ip", .first_next = 81 },
    [24] = { .label = "rg", .next = "su", .first_next = 83 },
    [25] = { .label = "sk_", .next = "fq", .first_next = 85 },
    [26] = { .label = "ttempt_completion", .names_tool = true }, /* attempt_completion */
    [27] = { .label = "ash", .names_tool = true }, /* bash */
    [28] = { .label = "locked_domains", .names_param = true }, /* blocked_domains */
    [29] = { .label = "rowser_action", .names_tool = true }, /* browser_action */
    [30] = { .label = "md", .names_param = true }, /* cmd */
    [31] = { .label = "o", .next = "mno", .first_next = 87 },
    [32] = { .label = "wd", .names_param = true }, /* cwd */
    [33] = { .label = "ff", .names_param = true }, /* diff */
    [34] = { .label = "r", .next = "e", .first_next = 90, .names_param = true }, /* dir */
    [35] = { .label = "dit", .next = "os", .first_next = 91, .names_tool = true }, /* edit */
    [36] = { .label = "nd_line", .names_param = true }, /* end_line */
    [37] = { .label = "xecute_command", .names_tool = true }, /* execute_command */
    [38] = { .label = "etch_web_content", .names_tool = true }, /* fetch_web_content */
    [39] = { .label = "i", .next = "ln", .first_next = 93 },
    [40] = { .label = "ocus_chain", .names_tool = true }, /* focus_chain */
    [41] = { .label = "rom_ref", .names_param = true }, /* from_ref */
    [42] = { .label = "enerate_explanation", .names_tool = true }, /* generate_explanation */
    [43] = { .label = "lob", .names_param = true }, /* glob */
    [44] = { .label = "rep", .names_tool = true }, /* grep */
    [45] = { .label = "gnoreCase", .names_param = true }, /* ignoreCase */
    [46] = { .label = "n", .next = "ps", .first_next = 95 },
    [47] = { .label = "i", .next = "mst", .first_next = 97 },
    [48] = { .label = "oad_mcp_documentation", .names_tool = true }, /* load_mcp_documentation */
    [49] = { .label = "s", .names_tool = true }, /* ls */
    [50] = { .label = "eds_more_exploration", .names_param = true }, /* needs_more_exploration */
    [51] = { .label = "w", .next = "ST_", .first_next = 100, .names_param = true }, /* new */
    [52] = { .label = "ffset", .names_param = true }, /* offset */
    [53] = { .label = "ld", .next = "ST_", .first_next = 103, .names_param = true }, /* old */
    [54] = { .label = "ptions", .names_param = true }, /* options */
    [55] = { .label = "at", .next = "cht", .first_next = 106 },
    [56] = { .label = "lan_mode_respond", .names_tool = true }, /* plan_mode_respond */
    [57] = { .label = "rompt", .next = "_", .first_next = 109, .names_param = true }, /* prompt */
    [58] = { .label = "r", .next = "iy", .first_next = 110 },
    [59] = { .label = "stion", .names_param = true }, /* question */
    [60] = { .label = "e", .next = "acgpqs", .first_next = 112 },
    [61] = { .label = "un_commands", .names_tool = true }, /* run_commands */
    [62] = { .label = "e", .next = "ar", .first_next = 118 },
    [63] = { .label = "kill", .next = "_s", .first_next = 120, .names_param = true }, /* skill */
    [64] = { .label = "pawn_agent", .names_tool = true }, /* spawn_agent */
    [65] = { .label = "t", .next = "ae", .first_next = 122 },
    [66] = { .label = "u", .next = "bm", .first_next = 124 },
    [67] = { .label = "ask", .next = "_", .first_next = 126, .names_param = true }, /* task */
    [68] = { .label = "ext", .names_param = true }, /* text */
    [69] = { .label = "i", .next = "mt", .first_next = 127 },
    [70] = { .label = "o", .next = "_o", .first_next = 129 },
    [71] = { .label = "r", .next = "il", .first_next = 131 },
    [72] = { .label = "se_", .next = "ms", .first_next = 133 },
    [73] = { .label = "eb_", .next = "fs", .first_next = 135 },
    [74] = { .label = "hat_happened", .names_param = true }, /* what_happened */
    [75] = { .label = "ork", .next = "di", .first_next = 137 },
    [76] = { .label = "rite", .next = "_", .first_next = 139, .names_tool = true }, /* write */
    [77] = { .label = "cess_mcp_resource", .names_tool = true }, /* access_mcp_resource */
    [78] = { .label = "t", .next = "_i", .first_next = 140 },
    [79] = { .label = "_multiple", .names_param = true }, /* allow_multiple */
    [80] = { .label = "ed_domains", .names_param = true }, /* allowed_domains */
    [81] = { .label = "i_request_output", .names_param = true }, /* api_request_output */
    [82] = { .label = "p", .next = "el", .first_next = 142 },
    [83] = { .label = "s", .names_param = true }, /* args */
    [84] = { .label = "uments", .names_param = true }, /* arguments */
    [85] = { .label = "followup_question", .names_tool = true }, /* ask_followup_question */
    [86] = { .label = "question", .names_tool = true }, /* ask_question */
    [87] = { .label = "mmand", .next = "s", .first_next = 144, .names_param = true }, /* command */
    [88] = { .label = "n", .next = "dt", .first_next = 145 },
    [89] = { .label = "ordinate", .names_param = true }, /* coordinate */
    [90] = { .label = "ectory", .names_param = true }, /* directory */
    [91] = { .label = "or", .names_tool = true }, /* editor */
    [92] = { .label = "s", .names_param = true }, /* edits */
    [93] = { .label = "le", .next = "P_ns", .first_next = 147 },
    [94] = { .label = "nd", .names_tool = true }, /* find */
    [95] = { .label = "put", .names_param = true }, /* input */
    [96] = { .label = "sert_line", .names_param = true }, /* insert_line */
    [97] = { .label = "mit", .names_param = true }, /* limit */
    [98] = { .label = "st_", .next = "cf", .first_next = 151 },
    [99] = { .label = "teral", .names_param = true }, /* literal */
    [100] = { .label = "Str", .next = "i", .first_next = 153, .names_param = true }, /* newStr */
    [101] = { .label = "Text", .names_param = true }, /* newText */
    [102] = { .label = "_", .next = "rst", .first_next = 154 },
    [103] = { .label = "Str", .next = "i", .first_next = 157, .names_param = true }, /* oldStr */
    [104] = { .label = "Text", .names_param = true }, /* oldText */
    [105] = { .label = "_", .next = "st", .first_next = 158 },
    [106] = { .label = "ch", .names_param = true }, /* patch */
    [107] = { .label = "h", .next = "s", .first_next = 160, .names_param = true }, /* path */
    [108] = { .label = "tern", .names_param = true }, /* pattern */
    [109] = { .label = "_", .next = "12345", .first_next = 161 },
    [110] = { .label = "ies", .names_param = true }, /* queries */
    [111] = { .label = "y", .names_param = true }, /* query */
    [112] = { .label = "ad", .next = "_", .first_next = 166, .names_tool = true }, /* read */
    [113] = { .label = "cursive", .names_param = true }, /* recursive */
    [114] = { .label = "gex", .names_param = true }, /* regex */
    [115] = { .label = "p", .next = "lo", .first_next = 167 },
    [116] = { .label = "qu", .next = "ei", .first_next = 169 },
    [117] = { .label = "s", .next = "pu", .first_next = 171 },
    [118] = { .label = "arch", .next = "_", .first_next = 173, .names_param = true }, /* search */
    [119] = { .label = "rver", .next = "_", .first_next = 174, .names_param = true }, /* server */
    [120] = { .label = "_name", .names_param = true }, /* skill_name */
    [121] = { .label = "s", .names_tool = true }, /* skills */
    [122] = { .label = "art_line", .names_param = true }, /* start_line */
    [123] = { .label = "eps_to_reproduce", .names_param = true }, /* steps_to_reproduce */
    [124] = { .label = "bmit_and_exit", .names_tool = true }, /* submit_and_exit */
    [125] = { .label = "mmar", .next = "iy", .first_next = 175 },
    [126] = { .label = "_progress", .names_param = true }, /* task_progress */
    [127] = { .label = "meout", .names_param = true }, /* timeout */
    [128] = { .label = "tle", .names_param = true }, /* title */
    [129] = { .label = "_ref", .names_param = true }, /* to_ref */
    [130] = { .label = "ol", .next = "_", .first_next = 177, .names_param = true }, /* tool */
    [131] = { .label = "i", .names_param = true }, /* uri */
    [132] = { .label = "l", .names_param = true }, /* url */
    [133] = { .label = "mcp_tool", .names_tool = true }, /* use_mcp_tool */
    [134] = { .label = "s", .next = "ku", .first_next = 178 },
    [135] = { .label = "fetch", .names_tool = true }, /* web_fetch */
    [136] = { .label = "search", .names_tool = true }, /* web_search */
    [137] = { .label = "dir", .names_param = true }, /* workdir */
    [138] = { .label = "ing_directory", .names_param = true }, /* working_directory */
    [139] = { .label = "_to_file", .names_tool = true }, /* write_to_file */
    [140] = { .label = "_mode_respond", .names_tool = true }, /* act_mode_respond */
    [141] = { .label = "ion", .names_param = true }, /* action */
    [142] = { .label = "end", .names_param = true }, /* append */
    [143] = { .label = "ly_patch", .names_tool = true }, /* apply_patch */
    [144] = { .label = "s", .names_param = true }, /* commands */
    [145] = { .label = "dense", .names_tool = true }, /* condense */
    [146] = { .label = "te", .next = "nx", .first_next = 180 },
    [147] = { .label = "Path", .names_param = true }, /* filePath */
    [148] = { .label = "_", .next = "pt", .first_next = 182 },
    [149] = { .label = "name", .names_param = true }, /* filename */
    [150] = { .label = "s", .names_param = true }, /* files */
    [151] = { .label = "code_definition_names", .names_tool = true }, /* list_code_definition_names */
    [152] = { .label = "files", .names_tool = true }, /* list_files */
    [153] = { .label = "ing", .names_param = true }, /* newString */
    [154] = { .label = "rule", .names_tool = true }, /* new_rule */
    [155] = { .label = "str", .next = "i", .first_next = 184, .names_param = true }, /* new_str */
    [156] = { .label = "t", .next = "ae", .first_next = 185 },
    [157] = { .label = "ing", .names_param = true }, /* oldString */
    [158] = { .label = "str", .next = "i", .first_next = 187, .names_param = true }, /* old_str */
    [159] = { .label = "text", .names_param = true }, /* old_text */
    [160] = { .label = "s", .names_param = true }, /* paths */
    [161] = { .label = "1", .names_param = true }, /* prompt_1 */
    [162] = { .label = "2", .names_param = true }, /* prompt_2 */
    [163] = { .label = "3", .names_param = true }, /* prompt_3 */
    [164] = { .label = "4", .names_param = true }, /* prompt_4 */
    [165] = { .label = "5", .names_param = true }, /* prompt_5 */
    [166] = { .label = "_file", .next = "s", .first_next = 188, .names_tool = true }, /* read_file */
    [167] = { .label = "lace", .next = "A_", .first_next = 189, .names_param = true }, /* replace */
    [168] = { .label = "ort_bug", .names_tool = true }, /* report_bug */
    [169] = { .label = "ests", .names_param = true }, /* requests */
    [170] = { .label = "ires_approval", .names_param = true }, /* requires_approval */
    [171] = { .label = "ponse", .names_param = true }, /* response */
    [172] = { .label = "ult", .names_param = true }, /* result */
    [173] = { .label = "_", .next = "cf", .first_next = 191 },
    [174] = { .label = "_name", .names_param = true }, /* server_name */
    [175] = { .label = "ize_task", .names_tool = true }, /* summarize_task */
    [176] = { .label = "y", .names_param = true }, /* summary */
    [177] = { .label = "_name", .names_param = true }, /* tool_name */
    [178] = { .label = "kill", .names_tool = true }, /* use_skill */
    [179] = { .label = "ubagents", .names_tool = true }, /* use_subagents */
    [180] = { .label = "nt", .next = "s", .first_next = 193, .names_param = true }, /* content */
    [181] = { .label = "xt", .names_param = true }, /* context */
    [182] = { .label = "pat", .next = "ht", .first_next = 194 },
    [183] = { .label = "text", .names_param = true }, /* file_text */
    [184] = { .label = "ing", .names_param = true }, /* new_string */
    [185] = { .label = "ask", .names_tool = true }, /* new_task */
    [186] = { .label = "ext", .names_param = true }, /* new_text */
    [187] = { .label = "ing", .names_param = true }, /* old_string */
    [188] = { .label = "s", .names_tool = true }, /* read_files */
    [189] = { .label = "All", .names_param = true }, /* replaceAll */
    [190] = { .label = "_", .next = "ai", .first_next = 196 },
    [191] = { .label = "codebase", .names_tool = true }, /* search_codebase */
    [192] = { .label = "files", .names_tool = true }, /* search_files */
    [193] = { .label = "s", .names_param = true }, /* contents */
    [194] = { .label = "h", .next = "s", .first_next = 198, .names_param = true }, /* file_path */
    [195] = { .label = "tern", .names_param = true }, /* file_pattern */
    [196] = { .label = "all", .names_param = true }, /* replace_all */
    [197] = { .label = "in_file", .names_tool = true }, /* replace_in_file */
    [198] = { .label = "s", .names_param = true }, /* file_paths */
};

const struct tag_state spec_marker_states[] = {
    [0] = { .label = "", .next = "<", .first_next = 1 },
    [1] = { .label = "<", .next = "/afipt|\357", .first_next = 2 },
    [2] = { .label = "/", .next = "afipt|\357", .first_next = 10 },
    [3] = { .label = "arg_key>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<arg_key> {name} </arg_key> <arg_value>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x8 },
    } } },
    [4] = { .label = "function=", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<function=\"{name}\">", .role = ROLE_CALL_OPEN, .syntaxes = 0x4 },
    } } },
    [5] = { .label = "invoke", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x20 },
    } } },
    [6] = { .label = "parameter", .next = "=", .first_next = 17, .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x20 },
    } } },
    [7] = { .label = "t", .next = "ho", .first_next = 18 },
    [8] = { .label = "|", .next = "Dt|", .first_next = 20 },
    [9] = { .label = "\357\275\234", .next = "D\357", .first_next = 23 },
    [10] = { .label = "arg_value>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</arg_value>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x8 },
    } } },
    [11] = { .label = "function>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</function>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x4 },
    } } },
    [12] = { .label = "invoke>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x20 },
    } } },
    [13] = { .label = "parameter>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x24 },
    } } },
    [14] = { .label = "t", .next = "ho", .first_next = 25 },
    [15] = { .label = "|", .next = "D|", .first_next = 27 },
    [16] = { .label = "\357\275\234", .next = "D\357", .first_next = 29 },
    [17] = { .label = "=", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<parameter=\"{name}\">", .role = ROLE_PARAM_OPEN, .syntaxes = 0x4 },
    } } },
    [18] = { .label = "hink", .next = ">i", .first_next = 31 },
    [19] = { .label = "ool_call>", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "<tool_call>", .role = ROLE_CALL_OPEN, .syntaxes = 0x8 },
        { .pattern = "<tool_call> {name}", .role = ROLE_CALL_OPEN, .syntaxes = 0x8 },
    } } },
    [20] = { .label = "DSML|", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "<|DSML| invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<|DSML| parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
    } } },
    [21] = { .label = "tool_call", .next = "_s", .first_next = 33 },
    [22] = { .label = "|DSML||", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "<||DSML|| invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<||DSML|| parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
    } } },
    [23] = { .label = "DSML\357\275\234", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "<\357\275\234DSML\357\275\234 invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234DSML\357\275\234 parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
    } } },
    [24] = { .label = "\357\275\234DSML\357\275\234\357\275\234", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "<\357\275\234\357\275\234DSML\357\275\234\357\275\234 invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234\357\275\234DSML\357\275\234\357\275\234 parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
    } } },
    [25] = { .label = "hink", .next = ">i", .first_next = 35 },
    [26] = { .label = "ool_call>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</tool_call>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x8 },
    } } },
    [27] = { .label = "DSML|", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "</|DSML| invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</|DSML| parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
    } } },
    [28] = { .label = "|DSML||", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "</||DSML|| invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</||DSML|| parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
    } } },
    [29] = { .label = "DSML\357\275\234", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "</\357\275\234DSML\357\275\234 invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</\357\275\234DSML\357\275\234 parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
    } } },
    [30] = { .label = "\357\275\234DSML\357\275\234\357\275\234", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "</\357\275\234\357\275\234DSML\357\275\234\357\275\234 invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</\357\275\234\357\275\234DSML\357\275\234\357\275\234 parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
    } } },
    [31] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<think>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80 },
    } } },
    [32] = { .label = "ing>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<thinking>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80 },
    } } },
    [33] = { .label = "_", .next = "be", .first_next = 37 },
    [34] = { .label = "s_section_", .next = "be", .first_next = 39 },
    [35] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</think>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80 },
    } } },
    [36] = { .label = "ing>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</thinking>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80 },
    } } },
    [37] = { .label = "begin|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_call_begin|> {name}{any} <|tool_call_argument_begin|>", .role = ROLE_CALL_OPEN, .syntaxes = 0x10 },
    } } },
    [38] = { .label = "end|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_call_end|>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x10 },
    } } },
    [39] = { .label = "begin|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_calls_section_begin|>", .role = ROLE_WRAPPER, .syntaxes = 0x10 },
    } } },
    [40] = { .label = "end|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_calls_section_end|>", .role = ROLE_WRAPPER, .syntaxes = 0x10 },
    } } },
};
