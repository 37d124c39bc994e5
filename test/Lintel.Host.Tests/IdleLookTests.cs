using Lintel.Host.Pane;

namespace Lintel.Host.Tests;

public sealed class IdleLookTests
{
    private int looks;

    [Fact]
    public void Ask_ManyTimesInsideRevitsEvents_LooksOnceAndOnlyWhenIdle()
    {
        var look = new IdleLook(() => looks++, () => false);
        look.Ask();
        look.Ask();
        Assert.Equal(0, looks);
        look.Idle();
        look.Idle();
        Assert.Equal(1, looks);
    }

    [Fact]
    public void Idle_WhereRevitTellsOfNoSelection_LooksFiveTimesASecond()
    {
        var now = new DateTime(2025, 1, 1, 0, 0, 0, DateTimeKind.Utc);
        var look = new IdleLook(() => looks++, () => true) { Now = () => now };
        for (var move = 0; move < 100; move++, now = now.AddMilliseconds(10)) look.Idle();
        Assert.Equal(5, looks);
    }
}
