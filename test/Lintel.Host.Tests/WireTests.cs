using System.Globalization;
using CsCheck;
using Lintel.Host.Arguments;
using Lintel.Scripting;

namespace Lintel.Host.Tests;

public class WireTests
{
    private const string Seed = "0000Lintel01";

    [Fact]
    public void Page_ItemsOfAnySize_GivesEachOnceWithinTheLimit() => Gen.Int[0, 120_000].Array[0, 12].Sample(
        lengths =>
        {
            var all = lengths.Select(length => new string('门', length)).ToList();
            var read = new List<string>();
            while (Page.Of(all, read.Count) is { Items.Count: > 0 } page)
            {
                Assert.InRange(Wire.BytesOf(Wire.Write(page)), 0, Page.MostBytes + 100);
                read.AddRange(page.Items.Select(item => (string)Wire.Parse((string)item.Value!)!));
            }

            Assert.Equal(all, read);
        },
        seed: Seed,
        iter: 20,
        threads: 1);

    [Fact]
    public void Feet_AnyTenthOfAMillimetre_ComesBackAsItWas() => Gen.Long[-99_000_000_000, 99_000_000_000].Sample(
        tenths => WireValues.ToMillimetres(WireValues.Feet(new Input(tenths / 10.0, "", ""))) == tenths / 10.0,
        seed: Seed,
        threads: 1);

    [Theory]
    [InlineData("""{"value":1.5,"unit":"m2"}""", "1.5 m2")]
    [InlineData("-1.5", "-1.5")]
    [InlineData("\"54,2\"", "54,2")]
    public void Value_UnderADecimalComma_IsReadAndWrittenAsItWas(string json, string shown)
    {
        var (usual, comma) = (CultureInfo.CurrentCulture, (CultureInfo)CultureInfo.InvariantCulture.Clone());
        (comma.NumberFormat.NumberDecimalSeparator, comma.NumberFormat.NumberGroupSeparator) = (",", ".");
        CultureInfo.CurrentCulture = comma;
        try
        {
            var value = WireValues.Value(new Input(Wire.Parse(json), "", ""));
            Assert.Equal((json, shown), (Wire.Write(value), value.ToString()));
        }
        finally
        {
            CultureInfo.CurrentCulture = usual;
        }
    }

    [Fact]
    public void Recent_PastEitherLimit_DropsTheOldestButNeverTheNewest()
    {
        var recent = new Recent<string>(mostItems: 2, mostWeight: 10);
        string[] keys = ["a", "b", "c", "d"];
        foreach (var key in keys[..3]) recent.Put(key, key, 1);
        Assert.Equal([null, "b", "c", null], keys.Select(recent.Find));
        recent.Put("d", "d", 11);
        Assert.Equal([null, null, null, "d"], keys.Select(recent.Find));
    }

    /// <summary>Saved tools depend on whatever is public, for ever.</summary>
    [Fact]
    public void ScriptLibrary_PublicTypes_AreOnlyTheIntendedOnes()
    {
        var exported = typeof(Field).Assembly.GetExportedTypes();
        Assert.DoesNotContain(exported, type => type.Namespace!.StartsWith("Lintel.Host", StringComparison.Ordinal));
        Assert.Equal(
            ("Answer Column ElementIds Elements Field FieldKind FieldValue Imported ImportedApplication ImportedWindow ScriptContext "
                + "Sequence Table TableCell TableColumn TableRow Term ToolException Typed ValueKind")
                .Split(' '),
            exported.Where(type => type.Namespace == "Lintel.Scripting").Select(type => type.Name).Order(StringComparer.Ordinal));
    }
}
