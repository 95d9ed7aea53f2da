from peers import PEERS


def pytest_terminal_summary(terminalreporter, config):
    """Each ratio, with the name of its peer."""
    medians = {(b.group, b.name): b.stats.median for b in config._benchmarksession.benchmarks}
    for (task, name), own in medians.items():
        for peer in PEERS if name.startswith("edgedeck") and "T =" not in name else ():
            if theirs := medians.get((task, peer)):
                terminalreporter.write_line(f"{task}: {name} is {theirs / own:.1f} times {peer}")
