#include "request/retry_fix.h"

#include "base/template.h"
#include "cline/model_ids.h"
#include "generated/messages.h"
#include "spec/model_options.h"

/* A smaller number in a reason is a status, an index or a lower bound. */
#define SMALLEST_LIMIT 1000

/* The output limit to try if the refusal names none. Cline assumes the same of an unknown model. */
#define MODEST_LIMIT 8192

/* Takes the number that `text` starts with, such as 8192 or 8,192; 0 if there is none. */
static size_t take_number(struct str *text)
{
    size_t number = 0, len = 0;

    for (; len < text->len && number < UINT32_MAX; len++) {
        const char *rest = text->ptr + len;

        if (is_digit(*rest))
            number = number * 10 + (size_t)(*rest - '0');
        else if (!len || *rest != ',' || strspn(rest + 1, "0123456789") != 3)
            break;
    }
    *text = str_from(*text, len);
    return number;
}

/*
 * The output limit that `reason` names, as in "max_tokens: 38400 > 8192", "range is [1, 8192]" or
 * "from 1 to 8193 (exclusive)".
 */
static size_t limit_in(struct str reason, size_t refused)
{
    size_t largest = 0;

    for (char before = ' '; reason.len;) {
        size_t number = is_word(before) || before == '-' ? 0 : take_number(&reason);

        if (number >= SMALLEST_LIMIT && number < refused)
            largest = MAX(largest, number);
        before = *reason.ptr;
        reason = str_from(reason, MIN(reason.len, 1));
    }
    if (!largest)
        return refused > MODEST_LIMIT ? MODEST_LIMIT : MIN(refused, FEWEST_OUTPUT_TOKENS);
    return largest - largest % 2;
}

static size_t number_after(struct str reason, struct strings leads)
{
    EACH(lead, leads) {
        size_t at = str_find_nocase(reason, *lead);
        struct str rest = str_from(reason, at == NOT_FOUND ? reason.len : at + strlen(*lead));
        size_t number = take_number(&rest);

        if (number)
            return number;
    }
    return 0;
}

/* The level nearest to `refused` among those that `reason` lists; "" if it lists fewer than two. */
static const char *level_in(struct arena *arena, struct str reason, const char *refused)
{
    cJSON *listed = json_array(arena);

    for (size_t start = 0, end = 0; start < reason.len; start = ++end) {
        while (end < reason.len && is_word(reason.ptr[end]))
            end++;
        for (const char *const *level = thinking_levels; *level; level++)
            if (str_is_nocase(str_slice(reason, start, end), *level) && !same(*level, refused))
                json_add_string(arena, listed, NULL, *level);
    }
    return cJSON_GetArraySize(listed) > 1 && !same(refused, "off") ? nearest_level(listed, refused)
                                                                   : "";
}

bool retry_fix_drops_images(enum retry_fix fix)
{
    return fix == FIX_BODY_SIZE || fix == FIX_IMAGE_COUNT || fix == FIX_IMAGE_SIZE ||
           fix == FIX_IMAGE_DATA;
}

/* Returns the new value in words, which may be empty; or NULL if there is nothing to learn. */
static const char *learn(struct arena *arena, const struct retry_rule *rule,
                         const struct rejected_request *rejected, struct str reason,
                         struct model_quirks *quirks)
{
    const struct request_options *options = rejected->options;
    const char *level;

    if (retry_fix_drops_images(rule->member) && !options->images)
        return NULL;
    switch (rule->member) {
    case FIX_REASONING:
        /* Learn nothing from a request with a tiny output limit: the limit may be the cause. */
        if (!options->level || (options->limit && options->limit < FEWEST_OUTPUT_TOKENS &&
                                !same(options->level, "off")))
            return NULL;
        level = level_in(arena, reason, options->level);
        quirks->levels =
            json_with(arena, quirks->levels, options->level, json_string(arena, level));
        return *level ? level : msg_level_left_out(arena);
    case FIX_OUTPUT_LIMIT:
        quirks->output_limit =
            limit_in(reason, request_options_output_limit(options, rejected->input_tokens));
        return format(arena, "%zu", quirks->output_limit);
    case FIX_WINDOW:
        quirks->window = number_after(reason, rule->number_after);
        return quirks->window > rejected->input_tokens + FEWEST_OUTPUT_TOKENS
                   ? format(arena, "%zu", quirks->window)
                   : NULL;
    case FIX_LIMIT_NAME:
        quirks->other_limit_name = !quirks->other_limit_name;
        break;
    case FIX_SIGNATURES:
        quirks->unsigned_until = rejected->last_reply_time;
        break;
    case FIX_EARLIER_REASONING:
        quirks->no_earlier_reasoning = true;
        break;
    case FIX_MISSING_REASONING:
        quirks->no_earlier_reasoning = false;
        quirks->pad_reasoning = true;
        break;
    case FIX_CACHE_MARKS:
        quirks->no_cache_marks = true;
        break;
    case FIX_IMAGES:
        quirks->no_images = true;
        break;
    case FIX_TOOLS:
        quirks->no_tools = true;
        break;
    case FIX_BODY_SIZE:
        quirks->refused_bytes = rejected->bytes;
        images_drop_oldest(rejected->images);
        break;
    case FIX_IMAGE_COUNT:
        /* One image is not too many, so something else is wrong with it. */
        if (rejected->images->kept > 1)
            quirks->refused_images = rejected->images->kept;
        images_drop_oldest(rejected->images);
        break;
    case FIX_IMAGE_SIZE:
        images_drop_largest_suspect(rejected->images);
        break;
    case FIX_IMAGE_DATA:
        images_drop_oldest_suspects(rejected->images);
        break;
    }
    return "";
}

/* A rule with statuses of its own takes an HTML page too: a gateway sends its 413 as one. */
static bool status_fits(const struct retry_rule *rule, const struct api_error_facts *facts)
{
    if (!rule->statuses.len)
        return facts->cause == CAUSE_SERVICE &&
               api_error_status_fits(facts, spec_errors.mend.statuses);
    return (facts->cause == CAUSE_SERVICE || facts->cause == CAUSE_HTML) &&
           api_error_status_fits(facts, rule->statuses);
}

const char *retry_fix_apply(struct arena *arena, const struct retry_rule *rule,
                            const struct rejected_request *rejected, struct model_quirks *quirks)
{
    const struct api_error_facts *facts = &rejected->facts;
    struct str reason = str(format(arena, "%s %s", str(facts->detail).ptr, str(facts->param).ptr));
    const char *name = model_short_name(rejected->model), *value;

    /* Remove the model's name first: kimi-k2-thinking and qwen3.8-max hold words of the rules. */
    if (strchr(name, '-'))
        reason = str_replace(arena, reason, name, "");
    if (!status_fits(rule, facts) ||
        !api_error_words_fit(reason, rule->any, rule->all, rule->unless) ||
        !(value = learn(arena, rule, rejected, reason, quirks)))
        return NULL;
    return FILL(arena, rule->say, "value", value);
}
