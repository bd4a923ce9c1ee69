#include "request/images.h"

static const char *image_id(struct arena *arena, const struct message *message,
                            const struct content_block *block)
{
    return str_hash_hex(arena, str_hash(str(format(arena, "%lld %s %td %zu", message->timestamp,
                                                   str(message->call_id).ptr,
                                                   block - message->content.at, block->text.len)),
                                        0));
}

/* Applies what the reply `message` tells of the images before it. */
static void read_reply(struct images *images, const struct message *message, const char *model)
{
    struct arena scratch = { 0 };
    struct turn_state state;

    transcript_read_state(&scratch, message_original(message), &state);

    bool was_answered = state.complete && !state.continues && !state.fetches_mentions &&
                        same(message->model, model);

    EACH(image, images->all) {
        image->untried &= !was_answered;
        image->dropped |= json_has_string(state.dropped_images, image->id);
    }
    arena_release(&scratch);
}

struct images images_find(struct arena *arena, const struct transcript *transcript,
                          const char *model)
{
    struct images images = { .arena = arena, .newly_dropped = json_array(arena) };

    EACH(message, transcript->messages) {
        if (message->from == FROM_MODEL && images.all.len)
            read_reply(&images, message, model);
        EACH(block, message->content)
            if (block->type == BLOCK_IMAGE)
                PUSH(arena, images.all,
                     (struct image){ .data = block->text,
                                     .id = image_id(arena, message, block),
                                     .untried = true });
    }
    EACH(image, images.all)
        images.kept += !image->dropped;
    return images;
}

bool images_is_dropped(const struct images *images, const struct content_block *block)
{
    EACH(image, images->all)
        if (image->data.ptr == block->text.ptr)
            return image->dropped;
    return false;
}

static void drop(struct images *images, struct image *image)
{
    image->dropped = true;
    images->kept--;
    json_add_string(images->arena, images->newly_dropped, NULL, image->id);
}

/* The untried images are the newest, so the suspects are all that are kept from this index on. */
static size_t first_suspect(const struct images *images)
{
    EACH(image, images->all)
        if (image->untried && !image->dropped)
            return image - images->all.at;
    return 0;
}

static void drop_half_from(struct images *images, size_t first)
{
    size_t count = 0;

    for (size_t i = first; i < images->all.len; i++)
        count += !images->all.at[i].dropped;

    size_t goal = images->kept - (count + 1) / 2;

    for (size_t i = first; images->kept > goal; i++)
        if (!images->all.at[i].dropped)
            drop(images, &images->all.at[i]);
}

void images_drop_oldest(struct images *images)
{
    drop_half_from(images, 0);
}

void images_drop_oldest_suspects(struct images *images)
{
    drop_half_from(images, first_suspect(images));
}

void images_drop_largest_suspect(struct images *images)
{
    struct image *largest = NULL;

    for (size_t i = first_suspect(images); i < images->all.len; i++) {
        struct image *image = &images->all.at[i];

        if (!image->dropped && (!largest || image->data.len > largest->data.len))
            largest = image;
    }
    if (largest)
        drop(images, largest);
}
