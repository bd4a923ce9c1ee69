/* Generated from spec/. Edit that and run `npm run generate`. */
#include "spec/spec.h"

const struct tag_state spec_tag_states[] = {
    [0] = { .label = "", .next = "abcdefgilnopqrstuw|\357", .first_next = 1 },
    [1] = { .label = "a", .next = "bcdlprst", .first_next = 21 },
    [2] = { .label = "b", .next = "alr", .first_next = 29 },
    [3] = { .label = "c", .next = "mow", .first_next = 32 },
    [4] = { .label = "di", .next = "fr", .first_next = 35 },
    [5] = { .label = "e", .next = "dnx", .first_next = 37 },
    [6] = { .label = "f", .next = "eioru", .first_next = 40 },
    [7] = { .label = "g", .next = "elr", .first_next = 45 },
    [8] = { .label = "i", .next = "gn", .first_next = 48 },
    [9] = { .label = "l", .next = "ios", .first_next = 50 },
    [10] = { .label = "ne", .next = "ew", .first_next = 53 },
    [11] = { .label = "o", .next = "flp", .first_next = 55 },
    [12] = { .label = "p", .next = "alr", .first_next = 58 },
    [13] = { .label = "que", .next = "rs", .first_next = 61 },
    [14] = { .label = "r", .next = "eu", .first_next = 63 },
    [15] = { .label = "s", .next = "ekptu", .first_next = 65 },
    [16] = { .label = "t", .next = "aehio", .first_next = 70 },
    [17] = { .label = "u", .next = "rs", .first_next = 75 },
    [18] = { .label = "w", .next = "ehor", .first_next = 77 },
    [19] = { .label = "|", .next = "Dt|", .first_next = 81 },
    [20] = { .label = "\357\275\234", .next = "D\357", .first_next = 84 },
    [21] = { .label = "bsolutePath", .names_param = true }, /* absolutePath */
    [22] = { .label = "c", .next = "ct", .first_next = 86 },
    [23] = { .label = "dditional_context", .names_param = true }, /* additional_context */
    [24] = { .label = "llow", .next = "_e", .first_next = 88 },
    [25] = { .label = "p", .next = "ip", .first_next = 90 },
    [26] = { .label = "rg", .next = "_su", .first_next = 92 },
    [27] = { .label = "sk_", .next = "fq", .first_next = 95 },
    [28] = { .label = "ttempt_completion", .names_tool = true }, /* attempt_completion */
    [29] = { .label = "ash", .names_tool = true }, /* bash */
    [30] = { .label = "locked_domains", .names_param = true }, /* blocked_domains */
    [31] = { .label = "rowser_action", .names_tool = true }, /* browser_action */
    [32] = { .label = "md", .names_param = true }, /* cmd */
    [33] = { .label = "o", .next = "mno", .first_next = 97 },
    [34] = { .label = "wd", .names_param = true }, /* cwd */
    [35] = { .label = "ff", .names_param = true }, /* diff */
    [36] = { .label = "r", .next = "e", .first_next = 100, .names_param = true }, /* dir */
    [37] = { .label = "dit", .next = "os", .first_next = 101, .names_tool = true }, /* edit */
    [38] = { .label = "nd_line", .names_param = true }, /* end_line */
    [39] = { .label = "xecute_command", .names_tool = true }, /* execute_command */
    [40] = { .label = "etch_web_content", .names_tool = true }, /* fetch_web_content */
    [41] = { .label = "i", .next = "ln", .first_next = 103 },
    [42] = { .label = "ocus_chain", .names_tool = true }, /* focus_chain */
    [43] = { .label = "rom_ref", .names_param = true }, /* from_ref */
    [44] = { .label = "unction", .next = "=>", .first_next = 105 },
    [45] = { .label = "enerate_explanation", .names_tool = true }, /* generate_explanation */
    [46] = { .label = "lob", .names_param = true }, /* glob */
    [47] = { .label = "rep", .names_tool = true }, /* grep */
    [48] = { .label = "gnoreCase", .names_param = true }, /* ignoreCase */
    [49] = { .label = "n", .next = "psv", .first_next = 107 },
    [50] = { .label = "i", .next = "mst", .first_next = 110 },
    [51] = { .label = "oad_mcp_documentation", .names_tool = true }, /* load_mcp_documentation */
    [52] = { .label = "s", .names_tool = true }, /* ls */
    [53] = { .label = "eds_more_exploration", .names_param = true }, /* needs_more_exploration */
    [54] = { .label = "w", .next = "ST_", .first_next = 113, .names_param = true }, /* new */
    [55] = { .label = "ffset", .names_param = true }, /* offset */
    [56] = { .label = "ld", .next = "ST_", .first_next = 116, .names_param = true }, /* old */
    [57] = { .label = "ptions", .names_param = true }, /* options */
    [58] = { .label = "a", .next = "rt", .first_next = 119 },
    [59] = { .label = "lan_mode_respond", .names_tool = true }, /* plan_mode_respond */
    [60] = { .label = "rompt", .next = "_", .first_next = 121, .names_param = true }, /* prompt */
    [61] = { .label = "r", .next = "iy", .first_next = 122 },
    [62] = { .label = "stion", .names_param = true }, /* question */
    [63] = { .label = "e", .next = "acgpqs", .first_next = 124 },
    [64] = { .label = "un_commands", .names_tool = true }, /* run_commands */
    [65] = { .label = "e", .next = "ar", .first_next = 130 },
    [66] = { .label = "kill", .next = "_s", .first_next = 132, .names_param = true }, /* skill */
    [67] = { .label = "pawn_agent", .names_tool = true }, /* spawn_agent */
    [68] = { .label = "t", .next = "ae", .first_next = 134 },
    [69] = { .label = "u", .next = "bm", .first_next = 136 },
    [70] = { .label = "ask", .next = "_", .first_next = 138, .names_param = true }, /* task */
    [71] = { .label = "ext", .names_param = true }, /* text */
    [72] = { .label = "hink", .next = ">i", .first_next = 139 },
    [73] = { .label = "i", .next = "mt", .first_next = 141 },
    [74] = { .label = "o", .next = "_o", .first_next = 143 },
    [75] = { .label = "r", .next = "il", .first_next = 145 },
    [76] = { .label = "se_", .next = "ms", .first_next = 147 },
    [77] = { .label = "eb_", .next = "fs", .first_next = 149 },
    [78] = { .label = "hat_happened", .names_param = true }, /* what_happened */
    [79] = { .label = "ork", .next = "di", .first_next = 151 },
    [80] = { .label = "rite", .next = "_", .first_next = 153, .names_tool = true }, /* write */
    [81] = { .label = "DSML|", .markers = { .len = 4, .at = (const struct marker[]){
        { .pattern = "</|DSML| invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</|DSML| parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
        { .pattern = "<|DSML| invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<|DSML| parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
    } } },
    [82] = { .label = "tool_call", .next = "_s", .first_next = 154 },
    [83] = { .label = "|DSML||", .markers = { .len = 4, .at = (const struct marker[]){
        { .pattern = "</||DSML|| invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</||DSML|| parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
        { .pattern = "<||DSML|| invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<||DSML|| parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
    } } },
    [84] = { .label = "DSML\357\275\234", .markers = { .len = 4, .at = (const struct marker[]){
        { .pattern = "</\357\275\234DSML\357\275\234 invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</\357\275\234DSML\357\275\234 parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234DSML\357\275\234 invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234DSML\357\275\234 parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
    } } },
    [85] = { .label = "\357\275\234DSML\357\275\234\357\275\234", .markers = { .len = 4, .at = (const struct marker[]){
        { .pattern = "</\357\275\234\357\275\234DSML\357\275\234\357\275\234 invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</\357\275\234\357\275\234DSML\357\275\234\357\275\234 parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234\357\275\234DSML\357\275\234\357\275\234 invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234\357\275\234DSML\357\275\234\357\275\234 parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
    } } },
    [86] = { .label = "cess_mcp_resource", .names_tool = true }, /* access_mcp_resource */
    [87] = { .label = "t", .next = "_i", .first_next = 156 },
    [88] = { .label = "_multiple", .names_param = true }, /* allow_multiple */
    [89] = { .label = "ed_domains", .names_param = true }, /* allowed_domains */
    [90] = { .label = "i_request_output", .names_param = true }, /* api_request_output */
    [91] = { .label = "p", .next = "el", .first_next = 158 },
    [92] = { .label = "_", .next = "kv", .first_next = 160 },
    [93] = { .label = "s", .names_param = true }, /* args */
    [94] = { .label = "uments", .names_param = true }, /* arguments */
    [95] = { .label = "followup_question", .names_tool = true }, /* ask_followup_question */
    [96] = { .label = "question", .names_tool = true }, /* ask_question */
    [97] = { .label = "mmand", .next = "s", .first_next = 162, .names_param = true }, /* command */
    [98] = { .label = "n", .next = "dt", .first_next = 163 },
    [99] = { .label = "ordinate", .names_param = true }, /* coordinate */
    [100] = { .label = "ectory", .names_param = true }, /* directory */
    [101] = { .label = "or", .names_tool = true }, /* editor */
    [102] = { .label = "s", .names_param = true }, /* edits */
    [103] = { .label = "le", .next = "P_ns", .first_next = 165 },
    [104] = { .label = "nd", .names_tool = true }, /* find */
    [105] = { .label = "=", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<function=\"{name}\">", .role = ROLE_CALL_OPEN, .syntaxes = 0x4 },
    } } },
    [106] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</function>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x4 },
    } } },
    [107] = { .label = "put", .names_param = true }, /* input */
    [108] = { .label = "sert_line", .names_param = true }, /* insert_line */
    [109] = { .label = "voke", .next = ">", .first_next = 169, .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x20 },
    } } },
    [110] = { .label = "mit", .names_param = true }, /* limit */
    [111] = { .label = "st_", .next = "cf", .first_next = 170 },
    [112] = { .label = "teral", .names_param = true }, /* literal */
    [113] = { .label = "Str", .next = "i", .first_next = 172, .names_param = true }, /* newStr */
    [114] = { .label = "Text", .names_param = true }, /* newText */
    [115] = { .label = "_", .next = "rst", .first_next = 173 },
    [116] = { .label = "Str", .next = "i", .first_next = 176, .names_param = true }, /* oldStr */
    [117] = { .label = "Text", .names_param = true }, /* oldText */
    [118] = { .label = "_", .next = "st", .first_next = 177 },
    [119] = { .label = "rameter", .next = "=>", .first_next = 179, .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x20 },
    } } },
    [120] = { .label = "t", .next = "cht", .first_next = 181 },
    [121] = { .label = "_", .next = "12345", .first_next = 184 },
    [122] = { .label = "ies", .names_param = true }, /* queries */
    [123] = { .label = "y", .names_param = true }, /* query */
    [124] = { .label = "ad", .next = "_", .first_next = 189, .names_tool = true }, /* read */
    [125] = { .label = "cursive", .names_param = true }, /* recursive */
    [126] = { .label = "gex", .names_param = true }, /* regex */
    [127] = { .label = "p", .next = "lo", .first_next = 190 },
    [128] = { .label = "qu", .next = "ei", .first_next = 192 },
    [129] = { .label = "s", .next = "pu", .first_next = 194 },
    [130] = { .label = "arch", .next = "_", .first_next = 196, .names_param = true }, /* search */
    [131] = { .label = "rver", .next = "_", .first_next = 197, .names_param = true }, /* server */
    [132] = { .label = "_name", .names_param = true }, /* skill_name */
    [133] = { .label = "s", .names_tool = true }, /* skills */
    [134] = { .label = "art_line", .names_param = true }, /* start_line */
    [135] = { .label = "eps_to_reproduce", .names_param = true }, /* steps_to_reproduce */
    [136] = { .label = "bmit_and_exit", .names_tool = true }, /* submit_and_exit */
    [137] = { .label = "mmar", .next = "iy", .first_next = 198 },
    [138] = { .label = "_progress", .names_param = true }, /* task_progress */
    [139] = { .label = ">", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "</think>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80 },
        { .pattern = "<think>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80 },
    } } },
    [140] = { .label = "ing>", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "</thinking>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80 },
        { .pattern = "<thinking>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80 },
    } } },
    [141] = { .label = "meout", .names_param = true }, /* timeout */
    [142] = { .label = "tle", .names_param = true }, /* title */
    [143] = { .label = "_ref", .names_param = true }, /* to_ref */
    [144] = { .label = "ol", .next = "_", .first_next = 200, .names_param = true }, /* tool */
    [145] = { .label = "i", .names_param = true }, /* uri */
    [146] = { .label = "l", .names_param = true }, /* url */
    [147] = { .label = "mcp_tool", .names_tool = true }, /* use_mcp_tool */
    [148] = { .label = "s", .next = "ku", .first_next = 201 },
    [149] = { .label = "fetch", .names_tool = true }, /* web_fetch */
    [150] = { .label = "search", .names_tool = true }, /* web_search */
    [151] = { .label = "dir", .names_param = true }, /* workdir */
    [152] = { .label = "ing_directory", .names_param = true }, /* working_directory */
    [153] = { .label = "_to_file", .names_tool = true }, /* write_to_file */
    [154] = { .label = "_", .next = "be", .first_next = 203 },
    [155] = { .label = "s_section_", .next = "be", .first_next = 205 },
    [156] = { .label = "_mode_respond", .names_tool = true }, /* act_mode_respond */
    [157] = { .label = "ion", .names_param = true }, /* action */
    [158] = { .label = "end", .names_param = true }, /* append */
    [159] = { .label = "ly_patch", .names_tool = true }, /* apply_patch */
    [160] = { .label = "key>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<arg_key> {name} </arg_key> <arg_value>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x8 },
    } } },
    [161] = { .label = "value>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</arg_value>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x8 },
    } } },
    [162] = { .label = "s", .names_param = true }, /* commands */
    [163] = { .label = "dense", .names_tool = true }, /* condense */
    [164] = { .label = "te", .next = "nx", .first_next = 207 },
    [165] = { .label = "Path", .names_param = true }, /* filePath */
    [166] = { .label = "_", .next = "pt", .first_next = 209 },
    [167] = { .label = "name", .names_param = true }, /* filename */
    [168] = { .label = "s", .names_param = true }, /* files */
    [169] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x20 },
    } } },
    [170] = { .label = "code_definition_names", .names_tool = true }, /* list_code_definition_names */
    [171] = { .label = "files", .names_tool = true }, /* list_files */
    [172] = { .label = "ing", .names_param = true }, /* newString */
    [173] = { .label = "rule", .names_tool = true }, /* new_rule */
    [174] = { .label = "str", .next = "i", .first_next = 211, .names_param = true }, /* new_str */
    [175] = { .label = "t", .next = "ae", .first_next = 212 },
    [176] = { .label = "ing", .names_param = true }, /* oldString */
    [177] = { .label = "str", .next = "i", .first_next = 214, .names_param = true }, /* old_str */
    [178] = { .label = "text", .names_param = true }, /* old_text */
    [179] = { .label = "=", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<parameter=\"{name}\">", .role = ROLE_PARAM_OPEN, .syntaxes = 0x4 },
    } } },
    [180] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x24 },
    } } },
    [181] = { .label = "ch", .names_param = true }, /* patch */
    [182] = { .label = "h", .next = "s", .first_next = 215, .names_param = true }, /* path */
    [183] = { .label = "tern", .names_param = true }, /* pattern */
    [184] = { .label = "1", .names_param = true }, /* prompt_1 */
    [185] = { .label = "2", .names_param = true }, /* prompt_2 */
    [186] = { .label = "3", .names_param = true }, /* prompt_3 */
    [187] = { .label = "4", .names_param = true }, /* prompt_4 */
    [188] = { .label = "5", .names_param = true }, /* prompt_5 */
    [189] = { .label = "_file", .next = "s", .first_next = 216, .names_tool = true }, /* read_file */
    [190] = { .label = "lace", .next = "A_", .first_next = 217, .names_param = true }, /* replace */
    [191] = { .label = "ort_bug", .names_tool = true }, /* report_bug */
    [192] = { .label = "ests", .names_param = true }, /* requests */
    [193] = { .label = "ires_approval", .names_param = true }, /* requires_approval */
    [194] = { .label = "ponse", .names_param = true }, /* response */
    [195] = { .label = "ult", .names_param = true }, /* result */
    [196] = { .label = "_", .next = "cf", .first_next = 219 },
    [197] = { .label = "_name", .names_param = true }, /* server_name */
    [198] = { .label = "ize_task", .names_tool = true }, /* summarize_task */
    [199] = { .label = "y", .names_param = true }, /* summary */
    [200] = { .label = "_", .next = "cn", .first_next = 221 },
    [201] = { .label = "kill", .names_tool = true }, /* use_skill */
    [202] = { .label = "ubagents", .names_tool = true }, /* use_subagents */
    [203] = { .label = "begin|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_call_begin|> {name}{any} <|tool_call_argument_begin|>", .role = ROLE_CALL_OPEN, .syntaxes = 0x10 },
    } } },
    [204] = { .label = "end|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_call_end|>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x10 },
    } } },
    [205] = { .label = "begin|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_calls_section_begin|>", .role = ROLE_WRAPPER, .syntaxes = 0x10 },
    } } },
    [206] = { .label = "end|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_calls_section_end|>", .role = ROLE_WRAPPER, .syntaxes = 0x10 },
    } } },
    [207] = { .label = "nt", .next = "s", .first_next = 223, .names_param = true }, /* content */
    [208] = { .label = "xt", .names_param = true }, /* context */
    [209] = { .label = "pat", .next = "ht", .first_next = 224 },
    [210] = { .label = "text", .names_param = true }, /* file_text */
    [211] = { .label = "ing", .names_param = true }, /* new_string */
    [212] = { .label = "ask", .names_tool = true }, /* new_task */
    [213] = { .label = "ext", .names_param = true }, /* new_text */
    [214] = { .label = "ing", .names_param = true }, /* old_string */
    [215] = { .label = "s", .names_param = true }, /* paths */
    [216] = { .label = "s", .names_tool = true }, /* read_files */
    [217] = { .label = "All", .names_param = true }, /* replaceAll */
    [218] = { .label = "_", .next = "ai", .first_next = 226 },
    [219] = { .label = "codebase", .names_tool = true }, /* search_codebase */
    [220] = { .label = "files", .names_tool = true }, /* search_files */
    [221] = { .label = "call>", .markers = { .len = 3, .at = (const struct marker[]){
        { .pattern = "</tool_call>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x8 },
        { .pattern = "<tool_call>", .role = ROLE_CALL_OPEN, .syntaxes = 0x8 },
        { .pattern = "<tool_call> {name}", .role = ROLE_CALL_OPEN, .syntaxes = 0x8 },
    } } },
    [222] = { .label = "name", .names_param = true }, /* tool_name */
    [223] = { .label = "s", .names_param = true }, /* contents */
    [224] = { .label = "h", .next = "s", .first_next = 228, .names_param = true }, /* file_path */
    [225] = { .label = "tern", .names_param = true }, /* file_pattern */
    [226] = { .label = "all", .names_param = true }, /* replace_all */
    [227] = { .label = "in_file", .names_tool = true }, /* replace_in_file */
    [228] = { .label = "s", .names_param = true }, /* file_paths */
};
