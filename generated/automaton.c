/* Generated from spec/. Edit that and run `npm run generate`. */
#include "spec/spec.h"

const struct tag_state spec_tag_states[] = {
    [0] = { .label = "", .first_next = 1, .next_count = 20 },
    [1] = { .label = "a", .first_next = 21, .next_count = 8 },
    [2] = { .label = "b", .first_next = 29, .next_count = 3 },
    [3] = { .label = "c", .first_next = 32, .next_count = 2 },
    [4] = { .label = "di", .first_next = 34, .next_count = 2 },
    [5] = { .label = "e", .first_next = 36, .next_count = 3 },
    [6] = { .label = "f", .first_next = 39, .next_count = 5 },
    [7] = { .label = "g", .first_next = 44, .next_count = 3 },
    [8] = { .label = "i", .first_next = 47, .next_count = 2 },
    [9] = { .label = "l", .first_next = 49, .next_count = 3 },
    [10] = { .label = "ne", .first_next = 52, .next_count = 2 },
    [11] = { .label = "o", .first_next = 54, .next_count = 3 },
    [12] = { .label = "p", .first_next = 57, .next_count = 3 },
    [13] = { .label = "que", .first_next = 60, .next_count = 2 },
    [14] = { .label = "r", .first_next = 62, .next_count = 2 },
    [15] = { .label = "s", .first_next = 64, .next_count = 5 },
    [16] = { .label = "t", .first_next = 69, .next_count = 5 },
    [17] = { .label = "u", .first_next = 74, .next_count = 2 },
    [18] = { .label = "w", .first_next = 76, .next_count = 3 },
    [19] = { .label = "|", .first_next = 79, .next_count = 3 },
    [20] = { .label = "\357\275\234", .first_next = 82, .next_count = 2 },
    [21] = { .label = "bsolutePath", .names_param = true }, /* absolutePath */
    [22] = { .label = "c", .first_next = 84, .next_count = 2 },
    [23] = { .label = "dditional_context", .names_param = true }, /* additional_context */
    [24] = { .label = "llowed_domains", .names_param = true }, /* allowed_domains */
    [25] = { .label = "p", .first_next = 86, .next_count = 2 },
    [26] = { .label = "rg", .first_next = 88, .next_count = 3 },
    [27] = { .label = "sk_", .first_next = 91, .next_count = 2 },
    [28] = { .label = "ttempt_completion", .names_tool = true }, /* attempt_completion */
    [29] = { .label = "ash", .names_tool = true }, /* bash */
    [30] = { .label = "locked_domains", .names_param = true }, /* blocked_domains */
    [31] = { .label = "rowser_action", .names_tool = true }, /* browser_action */
    [32] = { .label = "md", .names_param = true }, /* cmd */
    [33] = { .label = "o", .first_next = 93, .next_count = 3 },
    [34] = { .label = "ff", .names_param = true }, /* diff */
    [35] = { .label = "r", .first_next = 96, .next_count = 1, .names_param = true }, /* dir */
    [36] = { .label = "dit", .first_next = 97, .next_count = 2, .names_tool = true }, /* edit */
    [37] = { .label = "nd_line", .names_param = true }, /* end_line */
    [38] = { .label = "xecute_command", .names_tool = true }, /* execute_command */
    [39] = { .label = "etch_web_content", .names_tool = true }, /* fetch_web_content */
    [40] = { .label = "i", .first_next = 99, .next_count = 2 },
    [41] = { .label = "ocus_chain", .names_tool = true }, /* focus_chain */
    [42] = { .label = "rom_ref", .names_param = true }, /* from_ref */
    [43] = { .label = "unction", .first_next = 101, .next_count = 2 },
    [44] = { .label = "enerate_explanation", .names_tool = true }, /* generate_explanation */
    [45] = { .label = "lob", .names_param = true }, /* glob */
    [46] = { .label = "rep", .names_tool = true }, /* grep */
    [47] = { .label = "gnoreCase", .names_param = true }, /* ignoreCase */
    [48] = { .label = "n", .first_next = 103, .next_count = 3 },
    [49] = { .label = "i", .first_next = 106, .next_count = 3 },
    [50] = { .label = "oad_mcp_documentation", .names_tool = true }, /* load_mcp_documentation */
    [51] = { .label = "s", .names_tool = true }, /* ls */
    [52] = { .label = "eds_more_exploration", .names_param = true }, /* needs_more_exploration */
    [53] = { .label = "w", .first_next = 109, .next_count = 2 },
    [54] = { .label = "ffset", .names_param = true }, /* offset */
    [55] = { .label = "ld", .first_next = 111, .next_count = 2 },
    [56] = { .label = "ptions", .names_param = true }, /* options */
    [57] = { .label = "a", .first_next = 113, .next_count = 2 },
    [58] = { .label = "lan_mode_respond", .names_tool = true }, /* plan_mode_respond */
    [59] = { .label = "rompt", .first_next = 115, .next_count = 1, .names_param = true }, /* prompt */
    [60] = { .label = "r", .first_next = 116, .next_count = 2 },
    [61] = { .label = "stion", .names_param = true }, /* question */
    [62] = { .label = "e", .first_next = 118, .next_count = 6 },
    [63] = { .label = "un_commands", .names_tool = true }, /* run_commands */
    [64] = { .label = "e", .first_next = 124, .next_count = 2 },
    [65] = { .label = "kill", .first_next = 126, .next_count = 2, .names_param = true }, /* skill */
    [66] = { .label = "pawn_agent", .names_tool = true }, /* spawn_agent */
    [67] = { .label = "t", .first_next = 128, .next_count = 2 },
    [68] = { .label = "u", .first_next = 130, .next_count = 2 },
    [69] = { .label = "ask", .first_next = 132, .next_count = 1, .names_param = true }, /* task */
    [70] = { .label = "ext", .names_param = true }, /* text */
    [71] = { .label = "hink", .first_next = 133, .next_count = 2 },
    [72] = { .label = "i", .first_next = 135, .next_count = 2 },
    [73] = { .label = "o", .first_next = 137, .next_count = 2 },
    [74] = { .label = "r", .first_next = 139, .next_count = 2 },
    [75] = { .label = "se_", .first_next = 141, .next_count = 2 },
    [76] = { .label = "eb_", .first_next = 143, .next_count = 2 },
    [77] = { .label = "hat_happened", .names_param = true }, /* what_happened */
    [78] = { .label = "rite", .first_next = 145, .next_count = 1, .names_tool = true }, /* write */
    [79] = { .label = "DSML|", .markers = { .len = 4, .at = (const struct marker[]){
        { .pattern = "</|DSML| invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</|DSML| parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
        { .pattern = "<|DSML| invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<|DSML| parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
    } } },
    [80] = { .label = "tool_call", .first_next = 146, .next_count = 2 },
    [81] = { .label = "|DSML||", .markers = { .len = 4, .at = (const struct marker[]){
        { .pattern = "</||DSML|| invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</||DSML|| parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
        { .pattern = "<||DSML|| invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<||DSML|| parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
    } } },
    [82] = { .label = "DSML\357\275\234", .markers = { .len = 4, .at = (const struct marker[]){
        { .pattern = "</\357\275\234DSML\357\275\234 invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</\357\275\234DSML\357\275\234 parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234DSML\357\275\234 invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234DSML\357\275\234 parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
    } } },
    [83] = { .label = "\357\275\234DSML\357\275\234\357\275\234", .markers = { .len = 4, .at = (const struct marker[]){
        { .pattern = "</\357\275\234\357\275\234DSML\357\275\234\357\275\234 invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x40 },
        { .pattern = "</\357\275\234\357\275\234DSML\357\275\234\357\275\234 parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234\357\275\234DSML\357\275\234\357\275\234 invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x40 },
        { .pattern = "<\357\275\234\357\275\234DSML\357\275\234\357\275\234 parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x40 },
    } } },
    [84] = { .label = "cess_mcp_resource", .names_tool = true }, /* access_mcp_resource */
    [85] = { .label = "t", .first_next = 148, .next_count = 2 },
    [86] = { .label = "i_request_output", .names_param = true }, /* api_request_output */
    [87] = { .label = "ply_patch", .names_tool = true }, /* apply_patch */
    [88] = { .label = "_", .first_next = 150, .next_count = 2 },
    [89] = { .label = "s", .names_param = true }, /* args */
    [90] = { .label = "uments", .names_param = true }, /* arguments */
    [91] = { .label = "followup_question", .names_tool = true }, /* ask_followup_question */
    [92] = { .label = "question", .names_tool = true }, /* ask_question */
    [93] = { .label = "mmand", .first_next = 152, .next_count = 1, .names_param = true }, /* command */
    [94] = { .label = "n", .first_next = 153, .next_count = 2 },
    [95] = { .label = "ordinate", .names_param = true }, /* coordinate */
    [96] = { .label = "ectory", .names_param = true }, /* directory */
    [97] = { .label = "or", .names_tool = true }, /* editor */
    [98] = { .label = "s", .names_param = true }, /* edits */
    [99] = { .label = "le", .first_next = 155, .next_count = 4 },
    [100] = { .label = "nd", .names_tool = true }, /* find */
    [101] = { .label = "=", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<function=\"{name}\">", .role = ROLE_CALL_OPEN, .syntaxes = 0x4 },
    } } },
    [102] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</function>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x4 },
    } } },
    [103] = { .label = "put", .names_param = true }, /* input */
    [104] = { .label = "sert_line", .names_param = true }, /* insert_line */
    [105] = { .label = "voke", .first_next = 159, .next_count = 1, .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<invoke name = \"{name}\"{any}>", .role = ROLE_CALL_OPEN, .syntaxes = 0x20 },
    } } },
    [106] = { .label = "mit", .names_param = true }, /* limit */
    [107] = { .label = "st_", .first_next = 160, .next_count = 2 },
    [108] = { .label = "teral", .names_param = true }, /* literal */
    [109] = { .label = "Text", .names_param = true }, /* newText */
    [110] = { .label = "_", .first_next = 162, .next_count = 3 },
    [111] = { .label = "Text", .names_param = true }, /* oldText */
    [112] = { .label = "_", .first_next = 165, .next_count = 2 },
    [113] = { .label = "rameter", .first_next = 167, .next_count = 2, .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<parameter name = \"{name}\"{any}>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x20 },
    } } },
    [114] = { .label = "t", .first_next = 169, .next_count = 3 },
    [115] = { .label = "_", .first_next = 172, .next_count = 5 },
    [116] = { .label = "ies", .names_param = true }, /* queries */
    [117] = { .label = "y", .names_param = true }, /* query */
    [118] = { .label = "ad", .first_next = 177, .next_count = 1, .names_tool = true }, /* read */
    [119] = { .label = "cursive", .names_param = true }, /* recursive */
    [120] = { .label = "gex", .names_param = true }, /* regex */
    [121] = { .label = "p", .first_next = 178, .next_count = 2 },
    [122] = { .label = "qu", .first_next = 180, .next_count = 2 },
    [123] = { .label = "s", .first_next = 182, .next_count = 2 },
    [124] = { .label = "arch_", .first_next = 184, .next_count = 2 },
    [125] = { .label = "rver", .first_next = 186, .next_count = 1, .names_param = true }, /* server */
    [126] = { .label = "_name", .names_param = true }, /* skill_name */
    [127] = { .label = "s", .names_tool = true }, /* skills */
    [128] = { .label = "art_line", .names_param = true }, /* start_line */
    [129] = { .label = "eps_to_reproduce", .names_param = true }, /* steps_to_reproduce */
    [130] = { .label = "bmit_and_exit", .names_tool = true }, /* submit_and_exit */
    [131] = { .label = "mmar", .first_next = 187, .next_count = 2 },
    [132] = { .label = "_progress", .names_param = true }, /* task_progress */
    [133] = { .label = ">", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "</think>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80 },
        { .pattern = "<think>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80 },
    } } },
    [134] = { .label = "ing>", .markers = { .len = 2, .at = (const struct marker[]){
        { .pattern = "</thinking>", .role = ROLE_THINKING_CLOSE, .syntaxes = 0x80 },
        { .pattern = "<thinking>", .role = ROLE_THINKING_OPEN, .syntaxes = 0x80 },
    } } },
    [135] = { .label = "meout", .names_param = true }, /* timeout */
    [136] = { .label = "tle", .names_param = true }, /* title */
    [137] = { .label = "_ref", .names_param = true }, /* to_ref */
    [138] = { .label = "ol", .first_next = 189, .next_count = 1, .names_param = true }, /* tool */
    [139] = { .label = "i", .names_param = true }, /* uri */
    [140] = { .label = "l", .names_param = true }, /* url */
    [141] = { .label = "mcp_tool", .names_tool = true }, /* use_mcp_tool */
    [142] = { .label = "s", .first_next = 190, .next_count = 2 },
    [143] = { .label = "fetch", .names_tool = true }, /* web_fetch */
    [144] = { .label = "search", .names_tool = true }, /* web_search */
    [145] = { .label = "_to_file", .names_tool = true }, /* write_to_file */
    [146] = { .label = "_", .first_next = 192, .next_count = 2 },
    [147] = { .label = "s_section_", .first_next = 194, .next_count = 2 },
    [148] = { .label = "_mode_respond", .names_tool = true }, /* act_mode_respond */
    [149] = { .label = "ion", .names_param = true }, /* action */
    [150] = { .label = "key>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<arg_key> {name} </arg_key> <arg_value>", .role = ROLE_PARAM_OPEN, .syntaxes = 0x8 },
    } } },
    [151] = { .label = "value>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</arg_value>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x8 },
    } } },
    [152] = { .label = "s", .names_param = true }, /* commands */
    [153] = { .label = "dense", .names_tool = true }, /* condense */
    [154] = { .label = "te", .first_next = 196, .next_count = 2 },
    [155] = { .label = "Path", .names_param = true }, /* filePath */
    [156] = { .label = "_", .first_next = 198, .next_count = 2 },
    [157] = { .label = "name", .names_param = true }, /* filename */
    [158] = { .label = "s", .names_param = true }, /* files */
    [159] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</invoke>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x20 },
    } } },
    [160] = { .label = "code_definition_names", .names_tool = true }, /* list_code_definition_names */
    [161] = { .label = "files", .names_tool = true }, /* list_files */
    [162] = { .label = "rule", .names_tool = true }, /* new_rule */
    [163] = { .label = "string", .names_param = true }, /* new_string */
    [164] = { .label = "t", .first_next = 200, .next_count = 2 },
    [165] = { .label = "string", .names_param = true }, /* old_string */
    [166] = { .label = "text", .names_param = true }, /* old_text */
    [167] = { .label = "=", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<parameter=\"{name}\">", .role = ROLE_PARAM_OPEN, .syntaxes = 0x4 },
    } } },
    [168] = { .label = ">", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "</parameter>", .role = ROLE_PARAM_CLOSE, .syntaxes = 0x24 },
    } } },
    [169] = { .label = "ch", .names_param = true }, /* patch */
    [170] = { .label = "h", .first_next = 202, .next_count = 1, .names_param = true }, /* path */
    [171] = { .label = "tern", .names_param = true }, /* pattern */
    [172] = { .label = "1", .names_param = true }, /* prompt_1 */
    [173] = { .label = "2", .names_param = true }, /* prompt_2 */
    [174] = { .label = "3", .names_param = true }, /* prompt_3 */
    [175] = { .label = "4", .names_param = true }, /* prompt_4 */
    [176] = { .label = "5", .names_param = true }, /* prompt_5 */
    [177] = { .label = "_file", .first_next = 203, .next_count = 1, .names_tool = true }, /* read_file */
    [178] = { .label = "lace_in_file", .names_tool = true }, /* replace_in_file */
    [179] = { .label = "ort_bug", .names_tool = true }, /* report_bug */
    [180] = { .label = "ests", .names_param = true }, /* requests */
    [181] = { .label = "ires_approval", .names_param = true }, /* requires_approval */
    [182] = { .label = "ponse", .names_param = true }, /* response */
    [183] = { .label = "ult", .names_param = true }, /* result */
    [184] = { .label = "codebase", .names_tool = true }, /* search_codebase */
    [185] = { .label = "files", .names_tool = true }, /* search_files */
    [186] = { .label = "_name", .names_param = true }, /* server_name */
    [187] = { .label = "ize_task", .names_tool = true }, /* summarize_task */
    [188] = { .label = "y", .names_param = true }, /* summary */
    [189] = { .label = "_", .first_next = 204, .next_count = 2 },
    [190] = { .label = "kill", .names_tool = true }, /* use_skill */
    [191] = { .label = "ubagents", .names_tool = true }, /* use_subagents */
    [192] = { .label = "begin|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_call_begin|> {name}{any} <|tool_call_argument_begin|>", .role = ROLE_CALL_OPEN, .syntaxes = 0x10 },
    } } },
    [193] = { .label = "end|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_call_end|>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x10 },
    } } },
    [194] = { .label = "begin|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_calls_section_begin|>", .role = ROLE_WRAPPER, .syntaxes = 0x10 },
    } } },
    [195] = { .label = "end|>", .markers = { .len = 1, .at = (const struct marker[]){
        { .pattern = "<|tool_calls_section_end|>", .role = ROLE_WRAPPER, .syntaxes = 0x10 },
    } } },
    [196] = { .label = "nt", .first_next = 206, .next_count = 1, .names_param = true }, /* content */
    [197] = { .label = "xt", .names_param = true }, /* context */
    [198] = { .label = "pat", .first_next = 207, .next_count = 2 },
    [199] = { .label = "text", .names_param = true }, /* file_text */
    [200] = { .label = "ask", .names_tool = true }, /* new_task */
    [201] = { .label = "ext", .names_param = true }, /* new_text */
    [202] = { .label = "s", .names_param = true }, /* paths */
    [203] = { .label = "s", .names_tool = true }, /* read_files */
    [204] = { .label = "call>", .markers = { .len = 3, .at = (const struct marker[]){
        { .pattern = "</tool_call>", .role = ROLE_CALL_CLOSE, .syntaxes = 0x8 },
        { .pattern = "<tool_call>", .role = ROLE_CALL_OPEN, .syntaxes = 0x8 },
        { .pattern = "<tool_call> {name}", .role = ROLE_CALL_OPEN, .syntaxes = 0x8 },
    } } },
    [205] = { .label = "name", .names_param = true }, /* tool_name */
    [206] = { .label = "s", .names_param = true }, /* contents */
    [207] = { .label = "h", .first_next = 209, .next_count = 1, .names_param = true }, /* file_path */
    [208] = { .label = "tern", .names_param = true }, /* file_pattern */
    [209] = { .label = "s", .names_param = true }, /* file_paths */
};
