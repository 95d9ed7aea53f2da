/* A qemu plugin through which an aarch64 process reads how many instructions it has executed.
 *
 * The process calls read(COUNTER_FD, buffer, 8). No descriptor is negative, so the kernel refuses
 * the call and leaves the buffer alone; by then the plugin has stored the total of all threads there.
 * edgedeck/latency/machine.py is the other end.
 */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { AARCH64_READ = 63, COUNTER_FD = -0xED6E };

/* conda-forge ships no qemu-plugin.h. This is the part that we use, as qemu 10.2 has it. */
struct block;
struct scoreboard;
struct counter {
    struct scoreboard *board;
    size_t offset;
};
struct byte_array { /* GLib's GByteArray. */
    uint8_t *data;
    unsigned length;
};
enum inline_operation { INLINE_ADD };
typedef void on_translation(uint64_t plugin, struct block *block);
typedef void on_system_call(uint64_t plugin, unsigned thread, int64_t number, uint64_t, uint64_t,
                            uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t);

extern struct scoreboard *qemu_plugin_scoreboard_new(size_t bytes_a_thread);
extern uint64_t qemu_plugin_u64_sum(struct counter counter);
extern size_t qemu_plugin_tb_n_insns(const struct block *block);
extern bool qemu_plugin_write_memory_vaddr(uint64_t address, struct byte_array *bytes);
extern void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t plugin, on_translation *callback);
extern void qemu_plugin_register_vcpu_syscall_cb(uint64_t plugin, on_system_call *callback);
extern void qemu_plugin_register_vcpu_tb_exec_inline_per_vcpu(
    struct block *block, enum inline_operation operation, struct counter counter, uint64_t amount);

const int qemu_plugin_version = 5;

static struct counter executed;

static void count_block(uint64_t plugin, struct block *block)
{
    size_t length = qemu_plugin_tb_n_insns(block);
    qemu_plugin_register_vcpu_tb_exec_inline_per_vcpu(block, INLINE_ADD, executed, length);
}

static void answer_read(uint64_t plugin, unsigned thread, int64_t number, uint64_t descriptor,
                        uint64_t buffer, uint64_t size, uint64_t a4, uint64_t a5, uint64_t a6,
                        uint64_t a7, uint64_t a8)
{
    if (number != AARCH64_READ || (int32_t)descriptor != COUNTER_FD || size != sizeof(uint64_t))
        return;
    uint64_t total = qemu_plugin_u64_sum(executed);
    qemu_plugin_write_memory_vaddr(buffer, &(struct byte_array){(uint8_t *)&total, sizeof total});
}

int qemu_plugin_install(uint64_t plugin, const void *info, int argc, char **argv)
{
    executed.board = qemu_plugin_scoreboard_new(sizeof(uint64_t));
    qemu_plugin_register_vcpu_tb_trans_cb(plugin, count_block);
    qemu_plugin_register_vcpu_syscall_cb(plugin, answer_read);
    return 0;
}
