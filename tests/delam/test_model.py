import cv2
import numpy as np
import pytest

from edgedeck import EdgedeckError

ARRAYS = ("probability", "label", "aleatoric", "epistemic", "radar_reliance", "novel")
ONLY_HALF_MORE = pytest.mark.xfail(
    strict=True, raises=AssertionError, reason="on this deck it is 1.5 times as high"
)


def test_a_result_has_a_sound_row_for_each_sample(model, deck):
    result = model.predict(deck["ascan"], 12, deck["patch"], mc=20)
    assert result.simulated and result.probability.shape == (200, 3)
    assert {getattr(result, name).shape for name in ARRAYS[1:]} == {(200,)}
    np.testing.assert_allclose(result.probability.sum(axis=1), 1, atol=1e-5)
    assert np.mean(result.label == deck["label"]) > 0.9
    for values, most in (
        (result.aleatoric, 1.1),
        (result.epistemic, 1.1),
        (result.radar_reliance, 1),
    ):
        assert 0 <= values.min() < values.max() <= most


@pytest.mark.parametrize(
    ("kind", "times"),
    [("aleatoric", 2), ("epistemic", 1.3), pytest.param("epistemic", 2, marks=ONLY_HALF_MORE)],
)
def test_uncertainty_is_higher_where_the_answer_is_wrong(model, deck, kind, times):
    result = model.predict(deck["ascan"], 12, deck["patch"], mc=20)
    uncertainty, wrong = getattr(result, kind), result.label != deck["label"]
    assert uncertainty[wrong].mean() > times * uncertainty[~wrong].mean()


@pytest.mark.parametrize(("count", "mc"), [(1, 0), (2, 1), (7, 30), (33, 2)])
def test_any_batch_size_and_number_of_passes(model, deck, count, mc):
    whole = model.predict(patches=deck["patch"][:50], mc=mc)
    part = model.predict(patches=deck["patch"][:count], mc=mc)
    for name in ARRAYS:
        np.testing.assert_allclose(getattr(part, name), getattr(whole, name)[:count], atol=1e-5)
    assert len(model.predict(deck["ascan"][:count], 12, deck["patch"][:count], mc).label) == count


def test_a_line_longer_than_a_span_is_one_line(model, deck):
    once, thrice = (model.predict(np.tile(deck["ascan"], (n, 1)), 12).probability for n in (1, 3))
    inner = np.s_[20:-20]  # Where two copies meet, a trace has other neighbours.
    for copy in np.split(thrice, 3):
        np.testing.assert_allclose(copy[inner], once[inner], atol=1e-5)


def test_dropout_is_seeded_and_changes_only_epistemic(model, deck):
    plain, first, again, other = (
        model.predict(deck["ascan"], 12, mc=mc, seed=seed)
        for mc, seed in ((0, 0), (20, 1), (20, 1), (20, 2))
    )
    assert not plain.epistemic.any() and first.epistemic.max() > 0.005
    assert np.array_equal(first.epistemic, again.epistemic)
    assert not np.array_equal(first.epistemic, other.epistemic)
    for name in set(ARRAYS) - {"epistemic"}:
        np.testing.assert_allclose(getattr(first, name), getattr(plain, name), atol=1e-5)


def test_in_int8_either_sensor_alone_still_moves_the_output(model, deck):
    traces, patches = deck["ascan"], deck["patch"]
    usual = model.predict(traces, 12, patches).probability
    for changed in ((np.roll(traces, 60, 0), 12, patches), (traces, 12, np.roll(patches, 60, 0))):
        moved = np.abs(model.predict(*changed).probability - usual).max(axis=1)
        assert np.mean(moved > 0.05) > 0.1


def test_a_flat_trace_or_patch_is_a_missing_one(model, deck):
    traces, patches = deck["ascan"].copy(), deck["patch"].copy()
    radar, thermal = model.predict(traces, 12), model.predict(patches=patches)
    assert (radar.radar_reliance == 1).all() and not thermal.radar_reliance.any()
    patches[3] = 20
    np.testing.assert_allclose(
        model.predict(traces, 12, patches).probability[3], radar.probability[3], atol=1e-5
    )
    traces[[3, 5]] = 7
    result = model.predict(traces, 12, patches)
    np.testing.assert_allclose(result.probability[5], thermal.probability[5], atol=1e-5)
    assert result.novel[[3, 5]].all() and np.isfinite(result.probability).all()


def resampled(traces, samples):
    return np.fft.irfft(np.fft.rfft(traces), samples)


SAVED = {
    "1024 samples": lambda t: (resampled(t, 1024), 12),
    "256 samples": lambda t: (resampled(t, 256), 12),
    "a 9 ns window": lambda t: (t[:, :384], 9),
    "a 24 ns window": lambda t: (np.hstack([t, t[:, :-129:-1] * 0.1, 0 * t[:, :384]]), 24),
    "a later start": lambda t: (np.roll(t, 30, axis=1), 12),
    "int16": lambda t: ((t * 9000).astype(np.int16), 12),
    "uint16 around 32768": lambda t: ((t * 9000 + 32768).astype(np.uint16), 12),
    "big-endian int32": lambda t: ((t * 5e8).astype(">i4"), 12),
    "an offset and the other polarity": lambda t: (1000 - 0.5 * t.astype(float), 12),
    "column order, as lists": lambda t: (np.asfortranarray(t).tolist(), np.array(12.0)),
}


@pytest.mark.parametrize("how", SAVED)
def test_traces_saved_otherwise_give_the_same_answer(model, deck, how):
    clean, other = model.predict(deck["ascan"], 12), model.predict(*SAVED[how](deck["ascan"]))
    assert np.mean(clean.label == other.label) >= 0.97
    assert np.abs(clean.probability - other.probability).mean() < 0.01


def test_patches_in_kelvin_or_at_another_size_give_the_same_answer(model, deck):
    patches = deck["patch"][::4].astype(np.float32)
    clean = model.predict(patches=patches).probability
    larger = np.stack([cv2.resize(p, (128, 128), interpolation=cv2.INTER_NEAREST) for p in patches])
    for other in (patches + 273.15, larger, np.repeat(patches[..., None], 3, axis=3)):
        np.testing.assert_allclose(model.predict(patches=other).probability, clean, atol=0.02)


@pytest.mark.parametrize("share", [1, 0.1])
@pytest.mark.parametrize("kind", ["noise", "dead", "reversed"])
def test_strange_traces_are_flagged_and_usual_ones_are_not(model, deck, kind, share):
    traces, count = deck["ascan"].copy(), round(200 * share)
    assert model.predict(traces, 12, deck["patch"]).novel.mean() <= 0.05
    noise = np.random.default_rng(0).normal(0, traces.std(), traces.shape)
    traces[:count] = {"noise": noise, "dead": 0 * traces, "reversed": traces[:, ::-1]}[kind][:count]
    assert model.predict(traces, 12).novel[:count].mean() >= 0.9


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda t, p: (), "ascans, patches or both"),
        (lambda t, p: (t,), "needs window_ns"),
        (lambda t, p: (t, 12e-9), "nanoseconds"),
        (lambda t, p: (t, float("nan")), "nanoseconds"),
        (lambda t, p: (t, "12 ns"), "nanoseconds"),
        (lambda t, p: (t[0], 12), r"\(traces, samples\)"),
        (lambda t, p: (t[:0], 12), r"\(traces, samples\)"),
        (lambda t, p: ([t[0], t[1, :99]], 12), "one length"),
        (lambda t, p: (t.astype(complex), 12), "integers or floats"),
        (lambda t, p: (np.where(t == t[9, 99], np.nan, t), 12), "ascans holds NaN"),
        (lambda t, p: (t, 12, p[:5]), "5 patches for 200 traces"),
        (lambda t, p: (t, 12, p * np.nan), "patches holds NaN"),
        (lambda t, p: (t, 12, p.astype(np.uint16)), "scale we can't know"),
        (lambda t, p: (t, 12, np.stack([p, p, -p], axis=3)), "false colour"),
        (lambda t, p: (t, 12, None, -1), "mc"),
    ],
)
def test_bad_input_is_told_its_cause(model, deck, call, cause):
    with pytest.raises(EdgedeckError, match=cause):
        model.predict(*call(deck["ascan"], deck["patch"]))
