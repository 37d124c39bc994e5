namespace Lintel.Compiler.Tests;

/// <summary>If a check is missing, one of these hangs or ends the test process.</summary>
[Collection(nameof(Workbench))]
public sealed class StoppingTests(Workbench bench)
{
    private static readonly TimeSpan Brief = TimeSpan.FromMilliseconds(30);

    [Theory]
    [InlineData("while (true) ;")]
    [InlineData("do { continue; } while (true);")]
    [InlineData("for (;;) { }")]
    [InlineData("again: goto again;")]
    [InlineData("switch (1) { case 1: goto case 1; }")]
    [InlineData("foreach (var (a, b) in Enumerable.Repeat((1, 2), int.MaxValue)) { }")]
    [InlineData("return Enumerable.Range(0, int.MaxValue).SelectMany(_ => Enumerable.Range(0, 100_000)).LongCount();")]
    [InlineData("var all = Enumerable.Range(0, int.MaxValue); return (from a in all from b in all select a).LongCount();")]
    [InlineData("IEnumerable<int> Ones() { while (true) yield return 1; } return Ones().LongCount();")]
    [InlineData("while (true) try { while (true) ; } catch { }")]
    [InlineData("try { while (true) ; } catch (Exception) { return 1; }")]
    [InlineData("try { while (true) ; } catch (Exception e) when (e is not null) { return 1; }")]
    [InlineData("try { } finally { while (true) ; }")]
    [InlineData("try { new List<int> { 2, 1 }.Sort((a, b) => { while (true) ; }); } catch (InvalidOperationException) { }")]
    [InlineData("return A.N; static class A { public static int N; static A() { while (true) N++; } }")]
    public void Run_EndlessLoop_TimesOut(string body) => Assert.Equal(StopReason.Timeout, Stop(body, Brief).Reason);

    [Theory]
    [InlineData("int F(int n) => F(n + 1) + 1; return F(0);")]
    [InlineData("void F() => F(); F();")]
    [InlineData("Action f = null!; f = () => f(); f();")]
    [InlineData("Action f = null!; f = delegate { f(); }; f();")]
    [InlineData("return new A().N; class A { public int N => N; }")]
    [InlineData("new A().N = 1; class A { public int N { set => N = value; } }")]
    [InlineData("return new A()[0]; class A { public int this[int i] => this[i]; }")]
    [InlineData("return new A(); class A { public A() { _ = new A(); } }")]
    [InlineData("return new A(); class A { public A Next = new(); }")]
    [InlineData("return new A(); class A(A? next) { public A() : this(new A()) { } }")]
    [InlineData("return -new A(); class A { public static A operator -(A a) => -a; }")]
    [InlineData("IEnumerable<int> F() { foreach (var n in F()) yield return n; } return F().Count();")]
    [InlineData("void F() { try { F(); } catch { F(); } } F();")]
    [InlineData("void F() { try { F(); } catch { throw; } } F();")]
    [InlineData("void F() { try { F(); } finally { F(); } } F();")]
    [InlineData("void F() { using var a = new A(); F(); } F(); class A : IDisposable { public void Dispose() { } }")]
    [InlineData("void F() { using var a = new A(); F(); } F(); class A : IDisposable { public void Dispose() => Dispose(); }")]
    public void Run_EndlessRecursion_StopsWithTheProcessAlive(string body) =>
        Assert.Equal(StopReason.Recursion, Stop(body, Workbench.Ample).Reason);

    [Fact]
    public void Run_CancelledFromAnotherThread_Stops()
    {
        using var cancelling = new CancellationTokenSource(Brief);

        Assert.Equal(StopReason.Cancelled, Stop("while (true) ;", Workbench.Ample, cancelling.Token).Reason);
    }

    [Fact]
    public void Run_Stopped_StillRunsItsFinally()
    {
        var log = new List<string>();
        var script = bench.Compile(
            "try {\nwhile (true) log.Clear();\n} finally { log.Add(\"done\"); }", new ScriptParameter("log", "List<string>"));
        using var watch = Watchdog.Watch(Brief, CancellationToken.None);

        var stop = Assert.Throws<ScriptStoppedException>(() => script.Run(null!, null!, [log]));

        Assert.Equal(["done"], log);
        Assert.Equal(2, script.LineOf(stop));
    }

    [Fact]
    public void Run_AfterAFailedRegeneration_CannotReadOnThoughItCatchesEverything()
    {
        var script = bench.Compile("try { throw failure; } catch { return \"It read on.\"; }", new ScriptParameter("failure", "Exception"));
        var failure = new Autodesk.Revit.Exceptions.RegenerationFailedException("Broken.");
        using var watch = Watchdog.Watch(Workbench.Ample, CancellationToken.None);

        Assert.Same(failure, Assert.Throws<ScriptStoppedException>(() => script.Run(null!, null!, [failure])).InnerException);
        Assert.Equal(StopReason.Regeneration, Watchdog.Stopped);
    }

    [Fact]
    public void Watch_InsideAShorterOne_KeepsTheShorterLimitAndLeavesNoTrace()
    {
        using (Watchdog.Watch(Brief, CancellationToken.None))
        {
            Assert.Equal(StopReason.Timeout, Stop("while (true) ;", TimeSpan.FromDays(1)).Reason);
        }

        Assert.Equal(3, Workbench.Run(bench.Compile("var n = 0; while (n < 3) n++; return n;")));
    }

    private ScriptStoppedException Stop(string body, TimeSpan limit, CancellationToken cancellation = default)
    {
        var script = bench.Compile(body);
        using var watch = Watchdog.Watch(limit, cancellation);
        return Assert.Throws<ScriptStoppedException>(() => script.Run(null!, null!, []));
    }
}
