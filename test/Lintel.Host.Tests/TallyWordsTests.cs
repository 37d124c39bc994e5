using Lintel.Host.Changes;
using Lintel.Host.Policy;
using Lintel.Host.Ribbon;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Tests;

public sealed class TallyWordsTests
{
    [Theory]
    [InlineData(5, 1, "en", "Added 4 elements and 1 type: Walls (4), types of Walls (1).")]
    [InlineData(2, 2, "en", "Added 2 types: types of Walls.")]
    [InlineData(5, 1, "zh", "已添加 4 个图元和 1 个类型：Walls (4)、Walls类型 (1)。")]
    public void Applied_WithNewTypes_CountsThemApart(int count, int types, string language, string expected) =>
        Assert.StartsWith(expected, new ClickWords(language).Applied([Walls(count, types)], JObject.Parse("""{"notes": []}""")));

    [Fact]
    public void OfApply_WithANewType_CountsItApart()
    {
        var ticket = new Ticket(null!, 0, new("Walls", new([], TimeSpan.Zero)), null!, "", [], [Walls(5, 1)], [], []);
        Assert.Equal(
            new("Adds 4 elements and 1 type: Walls (4), types of Walls (1).", "添加 4 个图元和 1 个类型：Walls (4), Walls类型 (1)。"),
            Question.OfApply("Tower", ticket, []).Lines[1]);
    }

    private static Tally Walls(int count, int types) => new(ChangeKind.Added, true, "OST_Walls", "Walls", count) { Types = types };
}
