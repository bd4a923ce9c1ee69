#include "mention/find.h"

#include "generated/messages.h"
#include "spec/string_list.h"
#include "workspace/disk.h"
#include "workspace/mention_path.h"

#define LONGEST_WORD 2048
#define LONGEST_PATH 512
#define MOST_FOUND 1000
#define SHORTEST_HASH 7
#define LONGEST_HASH 64

/* What follows one "@". */
struct candidate {
    struct arena *arena;
    const struct workspace *workspace;
    struct str word; /* up to the next white space, or what is between its quotes */
    struct str bare; /* `word` less the punctuation at its end */
    bool quoted, in_backticks;
    size_t len; /* of the part of `word` that has turned out to be a mention */
};

static struct str without_punctuation(struct str word)
{
    for (size_t before = 0; word.len != before;) {
        before = word.len;
        EACH(mark, spec_mentions.punctuation)
            word = str_without_suffix(word, *mark);
    }
    return word;
}

/* Whether a mention may end after `len` bytes, as in "a.c's", "a.c:12", or text without spaces. */
static bool may_end_at(const struct candidate *candidate, size_t len)
{
    struct str rest = str_from(candidate->word, len);

    if (len >= candidate->bare.len)
        return true;
    if (candidate->quoted || rest.ptr[-1] == '/' || *rest.ptr == '.')
        return false;
    return starts_with_any(rest, spec_mentions.punctuation) ||
           (is_word(rest.ptr[-1]) && (unsigned char)*rest.ptr >= 0x80);
}

/* The mention of the first `len` bytes as a path; without a kind if `must_exist` does not hold. */
static struct mention path_mention(struct candidate *candidate, size_t len, bool must_exist)
{
    struct arena scratch = { 0 };
    const struct workspace *workspace = candidate->workspace;
    struct str typed = str_slice(candidate->word, 0, len);
    const char *path = mention_path(workspace, &scratch, str_dup(&scratch, typed));
    struct os_stat stat = disk_stat(workspace, path_resolve(workspace, &scratch, path));
    struct mention mention = { 0 };

    candidate->len = len;
    if (stat.is_folder || (!must_exist && str_ends(typed, "/"))) {
        mention.kind = mention_kind_of(FORM_FOLDER);
        mention.subject = format(candidate->arena, "%s/", path);
    } else if (stat.is_file || !must_exist) {
        mention.kind = mention_kind_of(FORM_FILE);
        mention.subject = str_dup(candidate->arena, str(path));
    }
    arena_release(&scratch);
    return mention;
}

static struct mention read_path(struct candidate *candidate)
{
    size_t lead = mention_path_lead(candidate->word);
    struct str bare = candidate->bare;

    if ((!lead && !candidate->quoted) || without_punctuation(bare).len <= lead ||
        str_has_controls(bare))
        return (struct mention){ 0 };

    /* Try the longest first, since a name may hold punctuation, as "app/(auth)" does. */
    for (size_t len = MIN(candidate->word.len, LONGEST_PATH); len > lead; len--) {
        if (!may_end_at(candidate, len))
            continue;

        struct mention existing = path_mention(candidate, len, true);

        if (existing.kind)
            return existing;
    }
    if (!lead || candidate->in_backticks || bare.len > LONGEST_PATH)
        return (struct mention){ 0 };

    /* An import alias, such as @/components/Button, has no quotes, ending or final slash. */
    struct mention missing = path_mention(candidate, bare.len, false);

    missing.tentative =
        !candidate->quoted && !str_ends(bare, "/") && !str_has(str_last_field(bare, '/'), ".");
    if (candidate->workspace->files_elsewhere)
        return missing;
    missing.left_out = msg_mention_missing(candidate->arena);
    return missing.tentative ? (struct mention){ 0 } : missing;
}

/* The length of the mention of `kind`, which is no path, that the word starts with; or 0. */
static size_t length_as(const struct candidate *candidate, const struct mention_kind *kind)
{
    struct str word = candidate->word, bare = candidate->bare;
    size_t len = 0;

    if (kind->form == FORM_URL && starts_with_any(bare, kind->starts))
        return bare.len + (str_has(bare, "(") && str_starts(str_from(word, bare.len), ")"));
    if (kind->form == FORM_NAME && str_starts(word, kind->name))
        len = strlen(kind->name);
    if (kind->form == FORM_HASH) {
        while (len < word.len && strchr("0123456789abcdef", word.ptr[len]))
            len++;
        if (len < SHORTEST_HASH || len > LONGEST_HASH)
            return 0;
    }
    return len && may_end_at(candidate, len) ? len : 0;
}

/* Only git can tell a commit from other digits, but without a repository there is none. */
static bool may_have_commits(const struct candidate *candidate)
{
    const struct workspace *workspace = candidate->workspace;

    return workspace->shell_elsewhere ||
           disk_has(workspace, candidate->arena,
                    path_join(candidate->arena, workspace->root, ".git"));
}

static struct mention read_mention(struct candidate *candidate)
{
    EACH(kind, spec_mentions.kinds) {
        candidate->len = candidate->quoted ? 0 : length_as(candidate, kind);
        if (!candidate->len || (kind->form == FORM_HASH && !may_have_commits(candidate)))
            continue;

        struct str subject = str_slice(candidate->word, 0, candidate->len);

        return (struct mention){ .kind = kind,
                                 .subject = format(candidate->arena, "%s%.*s",
                                                   kind->attribute ? "" : "@", STR_ARG(subject)),
                                 .tentative = kind->form == FORM_HASH,
                                 .left_out = kind->reply };
    }
    return read_path(candidate);
}

/* Sets the candidate's word from `rest`, the line after its "@". */
static void take_word(struct candidate *candidate, struct str rest)
{
    size_t len = 0;

    rest.len = MIN(rest.len, LONGEST_WORD);
    if (str_starts(rest, "\"") && (len = str_find(str_from(rest, 1), str("\""))) != NOT_FOUND) {
        candidate->quoted = true;
        candidate->word = candidate->bare = str_slice(rest, 1, len + 1);
        return;
    }
    for (len = 0; len < rest.len && !is_space(rest.ptr[len]);)
        len++;
    candidate->word = str_slice(rest, 0, len);
    candidate->bare = without_punctuation(candidate->word);
}

static void find_in_line(struct arena *arena, const struct workspace *workspace, struct str line,
                         struct mentions *found)
{
    bool in_backticks = false;

    for (size_t at = 0; at < line.len && found->len < MOST_FOUND; at++) {
        const char *before = at ? &line.ptr[at - 1] : " ";

        in_backticks ^= line.ptr[at] == '`';
        if (line.ptr[at] != '@' || is_word(*before) || strchr(spec_mentions.not_after, *before))
            continue;

        struct candidate candidate = { arena, workspace, .in_backticks = in_backticks };

        take_word(&candidate, str_from(line, at + 1));

        struct mention mention = read_mention(&candidate);

        if (!mention.kind)
            continue;
        at += candidate.len;
        if (!mentions_have(*found, &mention))
            PUSH(arena, *found, mention);
    }
}

/* The backticks or tildes with which `line` opens a code fence; empty if it opens none. */
static struct str fence_opened_by(struct str line)
{
    size_t len = 0;

    if (!starts_with_any(line, STRINGS("```", "~~~")))
        return str("");
    while (len < line.len && line.ptr[len] == line.ptr[0])
        len++;
    return str_has(str_from(line, len), "`") ? str("") : str_slice(line, 0, len);
}

void mentions_find(struct arena *arena, const struct workspace *workspace, struct str text,
                   struct mentions *found)
{
    const char *closer = ""; /* ends the last line of the fence or file that is being skipped */

    for (struct str line; str_split(&text, '\n', &line);) {
        line = str_trim(line);
        if (*closer) {
            if (str_ends(line, closer))
                closer = "";
        } else if (str_has(line, spec_pi.attachment_start)) {
            if (!str_ends(line, spec_pi.attachment_end))
                closer = spec_pi.attachment_end;
        } else if (fence_opened_by(line).len) {
            closer = str_dup(arena, fence_opened_by(line));
        } else {
            find_in_line(arena, workspace, line, found);
        }
    }
}
