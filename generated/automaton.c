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
    [24] = { .label = "llowed_domains", .names_param = true }, /* allowed_domains */
    [25] = { .label = "p", .next = "ip", .first_next = 88 },
    [26] = { .label = "rg", .next = "_su", .first_next = 90 },
    [27] = { .label = "sk_", .next = "fq", .first_next = 93 },
    [28] = { .label = "ttempt_completion", .names_tool = true }, /* attempt_completion */
    [29] = { .label = "ash", .names_tool = true }, /* bash */
    [30] = { .label = "locked_domains", .names_param = true }, /* blocked_domains */
    [31] = { .label = "rowser_action", .names_tool = true }, /* browser_action */
    [32] = { .label = "md", .names_param = true }, /* cmd */
    [33] = { .label = "o", .next = "mno", .first_next = 95 },
    [34] = { .label = "wd", .names_param = true }, /* cwd */
    [35] = { .label = "ff", .names_param = true }, /* diff */
    [36] = { .label = "r", .next = "e", .first_next = 98, .names_param = true }, /* dir */
    [37] = { .label = "dit", .next = "os", .first_next = 99, .names_tool = true }, /* edit */
    [38] = { .label = "nd_line", .names_param = true }, /* end_line */
    [39] = { .label = "xecute_command", .names_tool = true }, /* execute_command */
    [40] = { .label = "etch_web_content", .names_tool = true }, /* fetch_web_content */
    [41] = { .label = "i", .next = "ln", .first_next = 101 },
    [42] = { .label = "ocus_chain", .names_tool = true }, /* focus_chain */
    [43] = { .label = "rom_ref", .names_param = true }, /* from_ref */
    [44] = { .label = "unction", .next = "=>", .first_next = 103 },
    [45] = { .label = "enerate_explanation", .names_tool = true }, /* generate_explanation */
    [46] = { .label = "lob", .names_param = true }, /* glob */
    [47] = { .label = "rep", .names_tool = true }, /* grep */
    [48] = { .label = "gnoreCase", .names_param = true }, /* ignoreCase */
    [49] = { .label = "n", .next = "psv", .first_next = 105 },
    [50] = { .label = "i", .next = "mst", .first_next = 108 },
    [51] = { .label = "oad_mcp_documentation", .names_tool = true }, /* load_mcp_documentation */
    [52] = { .label = "s", .names_tool = true }, /* ls */
    [53] = { .label = "eds_more_exploration", .names_param = true }, /* needs_more_exploration */
    [54] = { .label = "w", .next = "T_", .first_next = 111 },
    [55] = { .label = "ffset", .names_param = true }, /* offset */
    [56] = { .label = "ld", .next = "T_", .first_next = 113 },
    [57] = { .label = "ptions", .names_param = true }, /* options */
    [58] = { .label = "a", .next = "rt", .first_next = 115 },
    [59] = { .label = "lan_mode_respond", .names_tool = true }, /* plan_mode_respond */
    [60] = { .label = "rompt", .next = "_", .first_next = 117, .names_param = true }, /* prompt */
    [61] = { .label = "r", .next = "iy", .first_next = 118 },
    [62] = { .label = "stion", .names_param = true }, /* question */
    [63] = { .label = "e", .next = "acgpqs", .first_next = 120 },
    [64] = { .label = "un_commands", .names_tool = true }, /* run_commands */
    [65] = { .label = "e", .next = "ar", .first_next = 126 },
    [66] = { .label = "kill", .next = "_s", .first_next = 128, .names_param = true }, /* skill */
    [67] = { .label = "pawn_agent", .names_tool = true }, /* spawn_agent */
    [68] = { .label = "t", .next = "ae", .first_next = 130 },
    [69] = { .label = "u", .next = "bm", .first_next = 132 },
    [70] = { .label = "ask", .next = "_", .first_next = 134, .names_param = true }, /* task */
    [71] = { .label = "ext", .names_param = true }, /* text */
    [72] = { .label = "hink", .next = ">i", .first_next = 135 },
    [73] = { .label = "i", .next = "mt", .first_next = 137 },
    [74] = { .label = "o", .next = "_o", .first_next = 139 },
    [75] = { .label = "r", .next = "il", .first_next = 141 },
    [76] = { .label = "se_", .next = "ms", .first_next = 143 },
    [77] = { .label = "eb_", .next = "fs", .first_next = 145 },
    [78] = { .label = "hat_happened", .names_param = true }, /* what_happened */
    [79] = { .label = "ork", .next = "di", .first_next = 147 },
    [80] = { .label = "rite", .next = "_", .first_next = 149, .names_tool = true }, /* write */
    [81] = { .label = "DSML|", .markers = { .len = 4, .at = (const struct marker[]){
        { .pattern = "</|DSML| invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</|DSML| parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
        { .pattern = "<|DSML| invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<|DSML| parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
    } } },
    [82] = { .label = "tool_call", .next = "_s", .first_next = 150 },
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
    [87] = { .label = "t", .next = "_i", .first_next = 152 },
    [88] = { .label = "i_request_output", .names_param = true }, /* api_request_output */
    [89] = { .label = "p", .next = "el", .first_next = 154 },
    [90] = { .label = "_", .next = "kv", .first_next = 156 },
    [91] = { .label = "s", .names_param = true }, /* args */
    [92] = { .label = "uments", .names_param = true }, /* arguments */
    [93] = { .label = "followup_question", .names_tool = true }, /* ask_followup_question */
    [94] = { .label = "question", .names_tool = true }, /* ask_question */
    [95] = { .label = "mmand", .next = "s", .first_next = 158, .names_param = true }, /* command */
    [96] = { .label = "n", .next = "dt", .first_next = 159 },
    [97] = { .label = "ordinate", .names_param = true }, /* coordinate */
    [98] = { .label = "ectory", .names_param = true }, /* directory */
    [99] = { .label = "or", .names_tool = true }, /* editor */
    [100] = { .label = "s", .names_param = true }, /* edits */
    [101] = { .label = "le", .next = "P_ns", .first_next = 161 },
    [102] = { .label = "nd", .names_tool = true }, /* find */
    [103] = { .label = "=", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<function=\"{name}\">", .role = ROLE_CALL_OPEN, .syntaxes = 0x4 },
    } } },
    [104] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</function>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x4 },
    } } },
    [105] = { .label = "put", .names_param = true }, /* input */
    [106] = { .label = "sert_line", .names_param = true }, /* insert_line */
    [107] = { .label = "voke", .next = ">", .first_next = 165, .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x20 },
    } } },
    [108] = { .label = "mit", .names_param = true }, /* limit */
    [109] = { .label = "st_", .next = "cf", .first_next = 166 },
    [110] = { .label = "teral", .names_param = true }, /* literal */
    [111] = { .label = "Text", .names_param = true }, /* newText */
    [112] = { .label = "_", .next = "rst", .first_next = 168 },
    [113] = { .label = "Text", .names_param = true }, /* oldText */
    [114] = { .label = "_", .next = "st", .first_next = 171 },
    [115] = { .label = "rameter", .next = "=>", .first_next = 173, .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x20 },
    } } },
    [116] = { .label = "t", .next = "cht", .first_next = 175 },
    [117] = { .label = "_", .next = "12345", .first_next = 178 },
    [118] = { .label = "ies", .names_param = true }, /* queries */
    [119] = { .label = "y", .names_param = true }, /* query */
    [120] = { .label = "ad", .next = "_", .first_next = 183, .names_tool = true }, /* read */
    [121] = { .label = "cursive", .names_param = true }, /* recursive */
    [122] = { .label = "gex", .names_param = true }, /* regex */
    [123] = { .label = "p", .next = "lo", .first_next = 184 },
    [124] = { .label = "qu", .next = "ei", .first_next = 186 },
    [125] = { .label = "s", .next = "pu", .first_next = 188 },
    [126] = { .label = "arch_", .next = "cf", .first_next = 190 },
    [127] = { .label = "rver", .next = "_", .first_next = 192, .names_param = true }, /* server */
    [128] = { .label = "_name", .names_param = true }, /* skill_name */
    [129] = { .label = "s", .names_tool = true }, /* skills */
    [130] = { .label = "art_line", .names_param = true }, /* start_line */
    [131] = { .label = "eps_to_reproduce", .names_param = true }, /* steps_to_reproduce */
    [132] = { .label = "bmit_and_exit", .names_tool = true }, /* submit_and_exit */
    [133] = { .label = "mmar", .next = "iy", .first_next = 193 },
    [134] = { .label = "_progress", .names_param = true }, /* task_progress */
    [135] = { .label = ">", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "</think>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80 },
        { .pattern = "<think>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80 },
    } } },
    [136] = { .label = "ing>", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "</thinking>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80 },
        { .pattern = "<thinking>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80 },
    } } },
    [137] = { .label = "meout", .names_param = true }, /* timeout */
    [138] = { .label = "tle", .names_param = true }, /* title */
    [139] = { .label = "_ref", .names_param = true }, /* to_ref */
    [140] = { .label = "ol", .next = "_", .first_next = 195, .names_param = true }, /* tool */
    [141] = { .label = "i", .names_param = true }, /* uri */
    [142] = { .label = "l", .names_param = true }, /* url */
    [143] = { .label = "mcp_tool", .names_tool = true }, /* use_mcp_tool */
    [144] = { .label = "s", .next = "ku", .first_next = 196 },
    [145] = { .label = "fetch", .names_tool = true }, /* web_fetch */
    [146] = { .label = "search", .names_tool = true }, /* web_search */
    [147] = { .label = "dir", .names_param = true }, /* workdir */
    [148] = { .label = "ing_directory", .names_param = true }, /* working_directory */
    [149] = { .label = "_to_file", .names_tool = true }, /* write_to_file */
    [150] = { .label = "_", .next = "be", .first_next = 198 },
    [151] = { .label = "s_section_", .next = "be", .first_next = 200 },
    [152] = { .label = "_mode_respond", .names_tool = true }, /* act_mode_respond */
    [153] = { .label = "ion", .names_param = true }, /* action */
    [154] = { .label = "end", .names_param = true }, /* append */
    [155] = { .label = "ly_patch", .names_tool = true }, /* apply_patch */
    [156] = { .label = "key>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<arg_key> {name} </arg_key> <arg_value>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x8 },
    } } },
    [157] = { .label = "value>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</arg_value>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x8 },
    } } },
    [158] = { .label = "s", .names_param = true }, /* commands */
    [159] = { .label = "dense", .names_tool = true }, /* condense */
    [160] = { .label = "te", .next = "nx", .first_next = 202 },
    [161] = { .label = "Path", .names_param = true }, /* filePath */
    [162] = { .label = "_", .next = "pt", .first_next = 204 },
    [163] = { .label = "name", .names_param = true }, /* filename */
    [164] = { .label = "s", .names_param = true }, /* files */
    [165] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x20 },
    } } },
    [166] = { .label = "code_definition_names", .names_tool = true }, /* list_code_definition_names */
    [167] = { .label = "files", .names_tool = true }, /* list_files */
    [168] = { .label = "rule", .names_tool = true }, /* new_rule */
    [169] = { .label = "string", .names_param = true }, /* new_string */
    [170] = { .label = "t", .next = "ae", .first_next = 206 },
    [171] = { .label = "string", .names_param = true }, /* old_string */
    [172] = { .label = "text", .names_param = true }, /* old_text */
    [173] = { .label = "=", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<parameter=\"{name}\">", .role = ROLE_PARAM_OPEN, .syntaxes = 0x4 },
    } } },
    [174] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x24 },
    } } },
    [175] = { .label = "ch", .names_param = true }, /* patch */
    [176] = { .label = "h", .next = "s", .first_next = 208, .names_param = true }, /* path */
    [177] = { .label = "tern", .names_param = true }, /* pattern */
    [178] = { .label = "1", .names_param = true }, /* prompt_1 */
    [179] = { .label = "2", .names_param = true }, /* prompt_2 */
    [180] = { .label = "3", .names_param = true }, /* prompt_3 */
    [181] = { .label = "4", .names_param = true }, /* prompt_4 */
    [182] = { .label = "5", .names_param = true }, /* prompt_5 */
    [183] = { .label = "_file", .next = "s", .first_next = 209, .names_tool = true }, /* read_file */
    [184] = { .label = "lace_in_file", .names_tool = true }, /* replace_in_file */
    [185] = { .label = "ort_bug", .names_tool = true }, /* report_bug */
    [186] = { .label = "ests", .names_param = true }, /* requests */
    [187] = { .label = "ires_approval", .names_param = true }, /* requires_approval */
    [188] = { .label = "ponse", .names_param = true }, /* response */
    [189] = { .label = "ult", .names_param = true }, /* result */
    [190] = { .label = "codebase", .names_tool = true }, /* search_codebase */
    [191] = { .label = "files", .names_tool = true }, /* search_files */
    [192] = { .label = "_name", .names_param = true }, /* server_name */
    [193] = { .label = "ize_task", .names_tool = true }, /* summarize_task */
    [194] = { .label = "y", .names_param = true }, /* summary */
    [195] = { .label = "_", .next = "cn", .first_next = 210 },
    [196] = { .label = "kill", .names_tool = true }, /* use_skill */
    [197] = { .label = "ubagents", .names_tool = true }, /* use_subagents */
    [198] = { .label = "begin|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_call_begin|> {name}{any} <|tool_call_argument_begin|>", .role = ROLE_CALL_OPEN, .syntaxes = 0x10 },
    } } },
    [199] = { .label = "end|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_call_end|>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x10 },
    } } },
    [200] = { .label = "begin|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_calls_section_begin|>", .role = ROLE_WRAPPER, .syntaxes = 0x10 },
    } } },
    [201] = { .label = "end|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_calls_section_end|>", .role = ROLE_WRAPPER, .syntaxes = 0x10 },
    } } },
    [202] = { .label = "nt", .next = "s", .first_next = 212, .names_param = true }, /* content */
    [203] = { .label = "xt", .names_param = true }, /* context */
    [204] = { .label = "pat", .next = "ht", .first_next = 213 },
    [205] = { .label = "text", .names_param = true }, /* file_text */
    [206] = { .label = "ask", .names_tool = true }, /* new_task */
    [207] = { .label = "ext", .names_param = true }, /* new_text */
    [208] = { .label = "s", .names_param = true }, /* paths */
    [209] = { .label = "s", .names_tool = true }, /* read_files */
    [210] = { .label = "call>", .markers = { .len = 3, .at = (const struct marker[]){
        { .pattern = "</tool_call>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x8 },
        { .pattern = "<tool_call>", .role = ROLE_CALL_OPEN, .syntaxes = 0x8 },
        { .pattern = "<tool_call> {name}", .role = ROLE_CALL_OPEN, .syntaxes = 0x8 },
    } } },
    [211] = { .label = "name", .names_param = true }, /* tool_name */
    [212] = { .label = "s", .names_param = true }, /* contents */
    [213] = { .label = "h", .next = "s", .first_next = 215, .names_param = true }, /* file_path */
    [214] = { .label = "tern", .names_param = true }, /* file_pattern */
    [215] = { .label = "s", .names_param = true }, /* file_paths */
};
