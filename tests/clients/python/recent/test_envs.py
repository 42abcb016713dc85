import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from support import DUEL
from vedette import BOTS, Simulation
from vedette.envs import BatchEnv, SeatEnv, TurnEnv

# Blue wins by standing still.
HELD = DUEL + 'objective = [{ name = "Home", at = "0303", points = 1 }]'


def held():
    return Simulation.from_toml(HELD)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(("scenario", "seat"), [("vessen-ford", "crown"), ("crow-hill", None)])
def test_gymnasiums_checker_has_no_complaint(scenario, seat, bot):
    env = gymnasium.make("vedette.envs:Vedette-v0", scenario=scenario, seat=seat, bot=bot)
    check_env(env.unwrapped)


@pytest.mark.parametrize(
    ("seat", "bot", "reward"), [("red", "built-in", -1), ("blue", "random", 1)]
)
def test_the_reward_comes_at_the_end(seat, bot, reward):
    env = SeatEnv(held(), seat, bot)
    env.reset(seed=1)
    end_phase = env.layout.action_of("end_phase")
    assert env.step(end_phase)[1:] == (0, False, False, {"masked": False})
    assert env.step(end_phase)[1:] == (reward, True, False, {"masked": False})
    with pytest.raises(ResetNeeded):
        env.step(end_phase)


def test_a_masked_action_changes_nothing_and_counts_towards_truncation():
    env = SeatEnv(held(), max_steps=2)
    for _ in range(2):
        opening, _ = env.reset(seed=1)
        assert np.array_equal(env.action_masks(), opening["action_mask"])
        for is_cut in False, True:
            observation, *rest = env.step(0)
            assert data_equivalence(observation, opening, exact=True)
            assert rest == [0, False, is_cut, {"masked": True}]


def test_the_seed_decides_the_bots_play():
    def opening(seed):
        env.reset(seed=seed)
        return env.game.view("referee").SerializeToString()

    env = SeatEnv("varreval-hedgerows", "german", "random")
    assert opening(1) == opening(1) != opening(2)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: SeatEnv(held(), "referee"), r"give seats from \['blue', 'red'\]"),
        (lambda: SeatEnv(held(), bot="clever"), "no bot 'clever'"),
        (lambda: SeatEnv(held(), max_steps=0), "max_steps is 0"),
        (lambda: TurnEnv(held(), ["red", "red"]), "each once"),
        (lambda: BatchEnv(held(), 2, "green"), "green"),
        (lambda: BatchEnv(held(), 2).reset(options={"reset_mask": [1, 0]}), "all together"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize(
    ("scenario", "seats", "agents"),
    [("vessen-ford", None, 4), ("crow-hill", None, 2), ("vessen-ford", "hills", 1)],
)
def test_agents_take_turns_and_leave_once_rewarded(scenario, seats, agents):
    env = TurnEnv(scenario, seats)
    env.reset(seed=1)
    assert env.num_agents == env.max_num_agents == agents
    for agent in env.agents:
        env.action_space(agent).seed(1)
    acted, rewards = set(), {}
    for agent in env.agent_iter():
        observation, reward, is_over, is_cut, _ = env.last()
        assert observation in env.observation_space(agent)
        assert not is_cut
        if is_over:
            assert agent not in rewards
            rewards[agent] = reward
            env.step(None)
        else:
            assert reward == 0
            env.step(env.action_space(agent).sample(observation["action_mask"]))
            assert not env.infos[agent]["masked"]
            acted.add(agent)
        for table in env.rewards, env.terminations, env.truncations, env.infos:
            assert list(table) == env.agents
    assert acted == set(env.possible_agents)
    assert rewards == {agent: env.game.reward(agent) for agent in env.possible_agents}


@pytest.mark.parametrize(
    ("max_steps", "ends"),
    [(None, [(1, True, False), (-1, True, False)]), (3, [(0, False, True)] * 2)],
)
def test_each_agent_is_told_how_its_game_ended(max_steps, ends):
    env = TurnEnv(held(), max_steps=max_steps)
    env.reset()
    with pytest.raises(ValueError, match="only then"):
        env.step(None)
    with pytest.raises(ValueError, match="the actions are 0 to"):
        env.step(env.layout.actions)
    for _ in env.agent_iter(max_steps or 4):
        env.step(env.layout.action_of("end_phase"))
    told = []
    for _ in env.agent_iter():
        told.append(env.last(observe=False)[1:4])
        env.step(None)
    assert told == ends
    with pytest.raises(ResetNeeded):
        env.last()


def test_a_batch_is_a_vector_environment_that_resets_in_the_same_step():
    batch = gymnasium.make_vec("Vedette-v0", 3, scenario=held(), bot="random")
    assert isinstance(batch, BatchEnv)
    envs = RecordEpisodeStatistics(batch)
    opening, _ = envs.reset(seed=1)
    assert opening in envs.observation_space
    end_phase = np.full(3, batch.layout.action_of("end_phase"))
    assert end_phase in envs.action_space
    for _ in range(2):
        assert not envs.step(end_phase)[2].any()
        observations, rewards, ended, cut, info = envs.step(end_phase)
        assert (ended.all(), cut.any()) == (True, False)
        assert list(rewards) == list(info["episode"]["r"]) == [1, 1, 1]
        assert data_equivalence(observations, opening, exact=True)
