# Model-written and model-labelled. A request with no study should be asked about.
- say: "Morning! Our surface science collaborators are visiting on Thursday and I'd like to have at least one number to show them. Could you make a 2x2 Pt(111) slab, four layers thick with the bottom two frozen, and get the adsorption energy of CO sitting atop? Thanks a lot."
  study: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1), (2, 2, 4), fixed_layers=2), "CO", site="top"))'
- say: "Cu 2x2x2 monovacancy Ef, eV"
  study: 'report(vacancy_energy(supercell(crystal("Cu"), (2, 2, 2))), unit="eV")'
- say: "Out of formaldehyde, acetonitrile and methanol, which one is the most polar?"
  study: 'report(highest(dipole(molecule(["formaldehyde", "acetonitrile", "methanol"]))))'
- say: ["Vibrational frequencies of ammonia, please.", "Now swap all three hydrogens for deuterium."]
  before: 'report(frequencies(molecule("ammonia")))'
  study: 'report(frequencies(set_isotope("ammonia", "D", every=True)))'
- say: "Dope the silicon and tell me what it costs."
- say: "What does it cost to put a magnesium on one of the lattice sites of a 2x2x2 aluminium cell?"
  study: 'report(substitution_energy(supercell(crystal("Al"), (2, 2, 2)), "Mg"))'
- say: "Put an adsorbate on Ni(111) and give me the adsorption energy."
- say: "F2 scan 1.3 1.35 1.4 1.45 1.5 A, energies"
  study: 'report(energy(set_distance("F2", [1.3, 1.35, 1.4, 1.45, 1.5])))'
- say: "I'm teaching conformational analysis next week and the textbook figure is so blurry that I'd rather make my own. Would you compute the energy of butane with the C-C-C-C dihedral set to 0, 60, 120 and 180 degrees? A rigid scan is fine for second-years."
  study: 'report(energy(set_dihedral("butane", [0, 60, 120, 180], elements="C-C-C-C")))'
- say: ["Surface energy of Ag(100).", "Add the (110) and (111) faces.", "Just tell me which of them is lowest."]
  before: 'report(surface_energy(crystal("Ag"), miller=[(1, 0, 0), (1, 1, 0), (1, 1, 1)]))'
  study: 'report(lowest(surface_energy(crystal("Ag"), miller=[(1, 0, 0), (1, 1, 0), (1, 1, 1)])))'
- say: "benzene sandwich dimer Ebind @ 3.6, 3.8, 4.0, 4.2 Å, PBE-D3"
  study: 'method(functional="PBE", dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.6, 3.8, 4.0, 4.2])))'
- say: "Rank the conformers of propanol with CCSD(T)."
- say: ["Optimise water.xyz.", "Again, but the oxygen mustn't move."]
  before: 'report(relax(structure("water.xyz")))'
  study: 'report(relax(fix_atoms(structure("water.xyz"), element="O")))'
- say: "How much vibrational energy does D2O still have at absolute zero?"
  study: 'report(zero_point_energy(set_isotope("water", "D", every=True)))'
- say: "A referee complains that we only looked at one geometry of ethylene glycol, and to be fair she's right. Please find its conformers, relax them and give me their relative energies and Boltzmann populations at 298 K. The rebuttal is due Monday."
  study: 'report(conformer_ranking(molecule("ethylene glycol"), temperature=298))'
- say: "Does a hydrogen atom prefer the top, bridge or hollow position on a 2x2 three-layer Pd(100) slab?"
  study: ['report(lowest(adsorption_energy(surface(crystal("Pd"), (1, 0, 0), (2, 2, 3)), "H", site=["top", "bridge", "hollow"])))', 'report(adsorption_energy(surface(crystal("Pd"), (1, 0, 0), (2, 2, 3)), "H", site=["top", "bridge", "hollow"]))']
- say: "Take the chlorine off methane and give me the energy of what's left."
- say: "Sorry to bother you again, I've been arguing with my office mate about radicals all lunch. Take silane, pull one hydrogen atom off, relax what remains and show me the geometry. He swears it goes flat like methyl and there's a coffee riding on it."
  study: 'report(relax(remove_atom("silane", element="H")))'
- say: ["What's the dipole moment of pyridine?", "Protonate it on the nitrogen and give me the total energy instead."]
  before: 'report(dipole(molecule("pyridine")))'
  study: 'report(energy(protonate("pyridine", element="N")))'
- say: "rank by gap: ethylene, butadiene, benzene, furan. smallest first"
  study: 'report(ranked(gap(molecule(["ethylene", "butadiene", "benzene", "furan"]))))'
- say: ["Oxygen vacancy formation energy in a 2x2x2 MgO supercell.", "And if it's a magnesium that's missing instead?"]
  before: 'report(vacancy_energy(supercell(crystal("MgO"), (2, 2, 2)), element="O"))'
  study: 'report(vacancy_energy(supercell(crystal("MgO"), (2, 2, 2)), element="Mg"))'
- say: "We're picking a cathode coating and my boss wants a quick ordering before we buy any foil. Could you work out the work function of a six-layer 1x1 Au(111) slab first? I'll ask about the other metals once I've seen that this one is sensible."
  study: 'report(work_function(surface(crystal("Au"), (1, 1, 1), (1, 1, 6))))'
- say: "Scan the bond from 1.0 to 2.0 angstrom."
- say: "Try CO at 1.08, 1.11, 1.14, 1.17 and 1.20 Å and tell me where the bottom of the well is."
  study: 'report(equilibrium_distance(energy(set_distance("CO", [1.08, 1.11, 1.14, 1.17, 1.20]))))'
- say: "deprot formic acid, opt"
  study: 'report(relax(deprotonate("formic acid")))'
- say: "How does the energy of H2S change as I open it up from 85 to 105 degrees, five degrees at a time?"
  study: 'report(energy(set_angle("H2S", [85, 90, 95, 100, 105])))'
- say: ["HOMO energies of furan, pyrrole and thiophene.", "Only show the highest one."]
  before: 'report(homo(molecule(["furan", "pyrrole", "thiophene"])))'
  study: 'report(highest(homo(molecule(["furan", "pyrrole", "thiophene"]))))'
- say: "Freeze every atom in ammonia and then optimise the bond lengths."
- say: "I inherited data/slab.xyz from a postdoc who has since left for a bank. It's MgO with a water on top, and I don't trust that it was ever optimised. Could you relax it with the magnesium atoms held where they are? Much obliged."
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))'
- say: "Si 2x1x1, one Si->Ge, total E"
  study: 'report(energy(substitute(supercell(crystal("Si"), (2, 1, 1)), "Ge")))'
- say: "For a microwave experiment we need species that actually give a strong signal, and beam time starts on the 12th. Please compute the dipoles of OCS, HCN, CO, SO2 and N2O and keep only those above 1 debye. Cheers!"
  study: 'report(within(dipole(molecule(["OCS", "HCN", "CO", "SO2", "N2O"])), above="1 Debye"))'
- say: "Which is the best one: furan, pyrrole or thiophene?"
- say: "13CO2 freqs"
  study: 'report(frequencies(set_isotope("CO2", "13C")))'
- say: ["Binding energy of two methane molecules 3.8 Å apart.", "Oops, that needs dispersion. Turn on D3."]
  before: 'report(binding_energy(dimer("methane", distance=3.8)))'
  study: 'method(dispersion="d3"); report(binding_energy(dimer("methane", distance=3.8)))'
- say: "How much energy per unit area does it take to expose the (110) face of copper?"
  study: 'report(surface_energy(crystal("Cu"), miller=(1, 1, 0)))'
- say: "Raman spectrum of deuterated methanol please"
- say: "My student got a strange kink in her curve and I'd like an independent check before group meeting. Strain bulk germanium by -2, -1, 0, 1 and 2 percent and list the total energy at each point. Nothing fancy, defaults are fine."
  study: 'report(energy(strained(crystal("Ge"), strain=[-2, -1, 0, 1, 2])))'
- say: ["List the three lowest conformers of pentane with their energies.", "Relax each of them first."]
  before: 'report(energy(conformers("pentane", count=3)))'
  study: 'report(energy(relax(conformers("pentane", count=3))))'
- say: "add H to formaldehyde on the O, relax"
  study: 'report(relax(add_atom("formaldehyde", "H", element="O")))'
- say: "Of ammonia, phosphine and water, which gives up an electron most easily?"
  study: 'report(lowest(ionisation_energy(molecule(["ammonia", "phosphine", "water"]))))'
- say: "O/Ag(111) 2x2x3 fcc site Eads"
  study: 'report(adsorption_energy(surface(crystal("Ag"), (1, 1, 1), (2, 2, 3)), "O", site="fcc"))'
- say: ["Build a 3x3 Cu(100) slab with four layers and get its energy.", "Fix the two bottom layers and relax it instead."]
  before: 'report(energy(surface(crystal("Cu"), (1, 0, 0), (3, 3, 4))))'
  study: ['report(relax(surface(crystal("Cu"), (1, 0, 0), (3, 3, 4), fixed_layers=2)))', 'report(relax(fix_atoms(surface(crystal("Cu"), (1, 0, 0), (3, 3, 4)), layers=2)))']
- say: "We irradiate nickel foils and the positron people keep asking me what theory says. I know it's a small cell, but could you give me the vacancy formation energy in a 2x2x2 Ni supercell with a 4x4x4 k-mesh? In eV please, they don't speak hartree."
  study: 'method(kpoints=(4,4,4)); report(vacancy_energy(supercell(crystal("Ni"), (2, 2, 2))), unit="eV")'
- say: "I need the surface energy of the (111) face."
- say: "In a bottle of 1-propanol vapour at 350 K, what fraction of the molecules is in each shape?"
  study: 'report(conformer_ranking(molecule("1-propanol"), temperature=350))'
- say: "Replace one atom in formamide with sulfur and optimise."
- say: "Hi, I'm fitting a torsion parameter for a force field and the one we have is clearly wrong. I need hydrogen peroxide's energy at H-O-O-H dihedrals from 0 to 180 in steps of 30, with B3LYP so that it matches the rest of our data."
  study: 'method(functional="B3LYP"); report(energy(set_dihedral("hydrogen peroxide", [0, 30, 60, 90, 120, 150, 180])))'
- say: "Where would the stretch of hydrogen chloride show up if the proton were a deuteron?"
  study: 'report(frequencies(set_isotope("HCl", "D")))'
- say: ["Energy of N2 at 1.05, 1.08, 1.11, 1.14 and 1.17 Å.", "Where's the minimum of that curve?"]
  before: 'report(energy(set_distance("N2", [1.05, 1.08, 1.11, 1.14, 1.17])))'
  study: 'report(equilibrium_distance(energy(set_distance("N2", [1.05, 1.08, 1.11, 1.14, 1.17]))))'
- say: "top 2 by dipole: HF HCl HBr LiH NH3"
  study: 'report(best(dipole(molecule(["HF", "HCl", "HBr", "LiH", "NH3"])), count=2, descending=True))'
- say: "Set the angle in N2 to 120 degrees and compute the energy."
- say: "Take whichever of acetaldehyde and oxirane is more stable after optimisation and tell me how polar it is."
  study: 'report(dipole(lowest(energy(relax(molecule(["acetaldehyde", "oxirane"]))))))'
- say: "This is for the introduction of my thesis, where I want a simple example of doping. Take a 2x2x2 supercell of diamond, replace one carbon by nitrogen, and plot the density of states. No rush, I'm still fighting with chapter two."
  study: 'report(density_of_states(substitute(supercell(crystal("diamond"), (2, 2, 2)), "N")))'
- say: "wf Al(110) 1x1, 7 layers"
  study: 'report(work_function(surface(crystal("Al"), (1, 1, 0), (1, 1, 7))))'
- say: ["Substitution energy of Zn in a 2x2x2 copper supercell.", "Try nickel as the dopant instead.", "With PBEsol."]
  before: 'report(substitution_energy(supercell(crystal("Cu"), (2, 2, 2)), "Ni"))'
  study: 'method(functional="PBEsol"); report(substitution_energy(supercell(crystal("Cu"), (2, 2, 2)), "Ni"))'
- say: "Our mass spec shows a big peak that we assign to protonated acetone, and I'd love a picture of it for the poster. Could you stick a proton on the oxygen of acetone and optimise the ion? The poster goes to the printer tomorrow."
  study: 'report(relax(protonate("acetone", element="O")))'
- say: "methanol, break C-O, energies of both radicals"
  study: 'report(energy(break_bond("methanol", elements="C-O")))'
- say: "Oxygen vacancy in ceria with DFT+U, U = 5 eV."
- say: "How strongly do two argon atoms hold on to each other at 3.5, 3.8 and 4.1 Å? Include D3."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("Ar", distance=[3.5, 3.8, 4.1])))'
- say: ["Zero-point energy of methane in kJ/mol.", "And for CD4?"]
  before: 'report(zero_point_energy(molecule("methane")), unit="kJ/mol")'
  study: 'report(zero_point_energy(set_isotope("methane", "D", every=True)), unit="kJ/mol")'
- say: "How fine does the grid need to be for the energy of CO to settle within 1 mHa? Try 0.5, 0.45, 0.4, 0.35 and 0.3."
  study: 'report(converge(energy("CO", hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))'
- say: "Keep only the ones below 3 eV."
- say: ["Proton affinities of ammonia, methylamine and water.", "Sort them, strongest base first."]
  before: 'report(proton_affinity(molecule(["ammonia", "methylamine", "water"])))'
  study: 'report(ranked(proton_affinity(molecule(["ammonia", "methylamine", "water"])), descending=True))'
- say: "I've been reading about pi stacking all weekend and now I want to see it for myself. Put two pyridine molecules on top of each other at 3.4, 3.7, 4.0 and 4.5 angstrom and give me the binding energy at each, in kcal/mol. Please include the D3 correction, or I'm told nothing will bind."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("pyridine", distance=[3.4, 3.7, 4.0, 4.5])), unit="kcal/mol")'
- say: "glycine confomers, ranked"
  study: 'report(conformer_ranking(molecule("glycine")))'
- say: "Hello! I'm an experimentalist, so forgive the naive question. We see a band that might be from oxygen-18 exchange in our formaldehyde sample. Could you calculate the IR spectrum of formaldehyde with the oxygen as 18O, so I can lay it over ours?"
  study: 'report(ir_spectrum(set_isotope("formaldehyde", "18O")))'
- say: "Give me a four-layer Au(100) slab with the bottom six layers fixed, relaxed."
- say: "Knock one atom out of a 2x2x2 block of silicon and show me where the neighbours end up."
  study: 'report(relax(vacancy(supercell(crystal("Si"), (2, 2, 2)))))'
- say: "CO2 bend 160/170/180 deg, LUMO"
  study: 'report(lumo(set_angle("CO2", [160, 170, 180])))'
- say: ["Adsorption energy of CO on top of Cu(111), 2x2 cell, 3 layers.", "Compare with the bridge site as well."]
  before: 'report(adsorption_energy(surface(crystal("Cu"), (1, 1, 1), (2, 2, 3)), "CO", site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 1, 1), (2, 2, 3)), "CO", site=["top", "bridge"]))'
- say: "Make a benzene dimer."
- say: "I'm screening small electron acceptors for a proposal and only have room to mention one. Among SO2, NO2, ozone and Cl2, please find the one with the largest electron affinity. Thank you, you're saving my Friday."
  study: 'report(highest(electron_affinity(molecule(["SO2", "NO2", "ozone", "Cl2"]))))'
- say: "If the oxygen of methanol were a sulfur instead, what shape would the molecule settle into?"
  study: 'report(relax(substitute("methanol", "S", element="O")))'
- say: ["Energy of ethane.", "Remove one hydrogen atom from it."]
  before: 'report(energy(molecule("ethane")))'
  study: 'report(energy(remove_atom("ethane", element="H")))'
- say: "NaCl 2x2x2 Cl vacancy formation energy unrelaxed"
  study: 'report(vacancy_energy(supercell(crystal("NaCl"), (2, 2, 2)), element="Cl", relax=False))'
- say: "Which facet of platinum is cheapest to create, (100), (110) or (111)?"
  study: 'report(lowest(surface_energy(crystal("Pt"), miller=[(1, 0, 0), (1, 1, 0), (1, 1, 1)])))'
- say: "Simulate an STM image of CO on Cu(111) at 0.5 V bias."
- say: "We've just had a new batch of students arrive and I want to show them an equation of state done by hand. Compute aluminium at a = 3.9, 4.0, 4.1, 4.2 and 4.3 Å with 8x8x8 k-points and fit Birch-Murnaghan to those energies. Thanks in advance."
  study: ['method(kpoints=(8,8,8)); report(birch_murnaghan(energy(crystal("Al", a=[3.9, 4.0, 4.1, 4.2, 4.3]))))', 'method(kpoints=(8,8,8)); report(equation_of_state(crystal("Al"), lattice_constants=[3.9, 4.0, 4.1, 4.2, 4.3]))']
- say: "water.xyz fix atoms 1,2 then opt"
  study: 'report(relax(fix_atoms(structure("water.xyz"), atoms=(1, 2))))'
- say: ["Gaps of N2, CO, ethylene, formaldehyde and benzene.", "Drop everything above 6 eV."]
  before: 'report(gap(molecule(["N2", "CO", "ethylene", "formaldehyde", "benzene"])))'
  study: 'report(within(gap(molecule(["N2", "CO", "ethylene", "formaldehyde", "benzene"])), below="6 eV"))'
- say: "How tightly does ammonia stick, nitrogen end first, on top of an atom of a 2x2x3 Ni(111) slab?"
  study: 'report(adsorption_energy(surface(crystal("Ni"), (1, 1, 1), (2, 2, 3)), "ammonia", site="top", down="N"))'
- say: "Substitute a boron into gallium arsenide or maybe put it in as an interstitial, not sure which. Energy?"
- say: "Quick favour before I leave for the conference: one of my slides claims that fluorination makes benzene polar and I have no number on it. Replace one hydrogen of benzene with fluorine, relax it, and give me the dipole moment. Thanks!"
  study: 'report(dipole(relax(substitute("benzene", "F", element="H"))))'
- say: ["Scan the angle of water over 95, 100, 105 and 110 degrees and give the energies.", "I'd like the dipole at each angle rather than the energy."]
  before: 'report(energy(set_angle("water", [95, 100, 105, 110])))'
  study: 'report(dipole(set_angle("water", [95, 100, 105, 110])))'
- say: "ZPE T2O kcal/mol"
  study: 'report(zero_point_energy(set_isotope("water", "T", every=True)), unit="kcal/mol")'
- say: ["Relax a 2x2x3 Al(111) slab.", "Put an oxygen atom in the fcc hollow before relaxing."]
  before: 'report(relax(surface(crystal("Al"), (1, 1, 1), (2, 2, 3))))'
  study: 'report(relax(add_adsorbate(surface(crystal("Al"), (1, 1, 1), (2, 2, 3)), "O", site="fcc")))'
- say: "lowest E conformer of 1-butanol after opt"
  study: 'report(lowest(energy(relax(conformers("1-butanol")))))'
- say: "We're trying to understand why our alloy age-hardens, and the metallurgist on the project asked for solute energetics. Could you get the substitution energy of copper in a 3x3x3 aluminium supercell, letting the atoms relax? I realise that it may take a while."
  study: 'report(substitution_energy(supercell(crystal("Al"), (3, 3, 3)), "Cu", relax=True))'
- say: "Deprotonate CO2 and relax it."
- say: "Line up HF, HCl, HBr and H2S by how readily they give up a proton in the gas phase, readiest first."
  study: 'report(ranked(gas_phase_acidity(molecule(["HF", "HCl", "HBr", "H2S"]))))'
- say: "What does acetic acid look like once it has lost its acidic proton and settled down?"
  study: 'report(relax(deprotonate("acetic acid")))'
- say: "P in Si 2x2x2 subst energy"
  study: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "P"))'
- say: "Phonon dispersion of isotopically pure 13C diamond."
- say: ["Rank the conformers of 1,2-dichloroethane.", "What are the populations at 500 K?"]
  before: 'report(conformer_ranking(molecule("1,2-dichloroethane")))'
  study: 'report(conformer_ranking(molecule("1,2-dichloroethane"), temperature=500))'
- say: "I'm writing a lecture on why restricted calculations go wrong at long range, and I need a curve to point at. Please stretch H2 to 0.6, 0.74, 1.0, 1.5, 2.0 and 3.0 Å with Hartree-Fock and give me the energies in eV. The lecture is at nine tomorrow, naturally."
  study: 'method(functional="HF"); report(energy(set_distance("H2", [0.6, 0.74, 1.0, 1.5, 2.0, 3.0])), unit="eV")'
- say: "Use a heavier isotope in methanol and redo the frequencies."
- say: "Hope you had a good weekend. I'm back on the hydrogen storage project and need a baseline: a single H atom in the hollow site of Cu(100), 2x2 cell and four layers, adsorption energy measured against half an H2 molecule. Could you run that?"
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0), (2, 2, 4)), "H", site="hollow", half_molecule=True))'
- say: ["Work function of a five-layer 1x1 Ag(100) slab.", "Make it nine layers."]
  before: 'report(work_function(surface(crystal("Ag"), (1, 0, 0), (1, 1, 5))))'
  study: 'report(work_function(surface(crystal("Ag"), (1, 0, 0), (1, 1, 9))))'
- say: "Does silicon still keep its valence and conduction bands apart when squeezed by 1, 2 and 3 percent, and by how much?"
  study: 'report(band_gap(strained(crystal("Si"), strain=[-1, -2, -3])))'
- say: "ethylene twist HCCH 0,30,60,90 -> gap"
  study: 'report(gap(set_dihedral("ethylene", [0, 30, 60, 90], elements="H-C-C-H")))'
- say: "benzene + water stacked 3.3 A, binding kJ/mol"
  study: 'report(binding_energy(dimer("benzene", distance=3.3, other="water")), unit="kJ/mol")'
- say: "My supervisor wants to know which C3H6O isomer we should expect at equilibrium and I said I'd have it by tonight. Could you optimise acetone, propanal, oxetane and allyl alcohol and list them in order of energy, most stable first?"
  study: 'report(ranked(energy(relax(molecule(["acetone", "propanal", "oxetane", "allyl alcohol"])))))'
- say: "Pick the highest of water, ammonia and methane."
- say: "What's the price of a missing atom in bulk gold? A 2x2x2 cell will do."
  study: 'report(vacancy_energy(supercell(crystal("Au"), (2, 2, 2))))'
- say: ["Add a hydrogen atom to acetylene and relax it.", "Now show me the spin density of that as a cube file."]
  before: 'report(relax(add_atom("acetylene", "H")))'
  study: 'report(density_cube(relax(add_atom("acetylene", "H")), spin_density=True))'
- say: "Where does the unpaired electron live after benzene loses a hydrogen atom? I want something I can open in VMD."
  study: 'report(density_cube(remove_atom("benzene", element="H"), spin_density=True))'
- say: ["Polarizabilities of methane, silane, CO2 and N2.", "Keep the two largest."]
  before: 'report(polarizability(molecule(["methane", "silane", "CO2", "N2"])))'
  study: 'report(best(polarizability(molecule(["methane", "silane", "CO2", "N2"])), count=2, descending=True))'
- say: "MgO(100) 2x2x3 slab, surface O vacancy, relax"
  study: 'report(relax(vacancy(surface(crystal("MgO"), (1, 0, 0), (2, 2, 3)), element="O")))'
- say: "Build a sigma-5 grain boundary in copper and get its energy."
- say: "I'm helping a geochemist with isotope fractionation and she needs thermodynamic data for the heavy species. Would you compute the entropy of fully deuterated ammonia at 400 K? She's been waiting since March, so I feel a bit guilty."
  study: 'report(entropy(set_isotope("ammonia", "D", every=True), temperature=400))'
- say: "Vacancy formation energy, 2x2x2 cell, relaxed, in eV."
- say: "protonated water geom, optimised, pbe0"
  study: 'method(functional="PBE0"); report(relax(protonate("water")))'
- say: "Let only the hydrogens of methanol find their places; carbon and oxygen stay put."
  study: ['report(relax(fix_atoms(fix_atoms("methanol", element="C"), element="O")))', 'report(relax(fix_atoms(fix_atoms("methanol", element="O"), element="C")))']
- say: "So the crystallographer finally sent a number, and it's a bit larger than I expected. Could you scale the cubic cell of MgO to a lattice constant of 4.25 Å and calculate the band gap there? I want to see if it matters before I reply to him."
  study: ['report(band_gap(set_lattice_constant(crystal("MgO"), 4.25)))', 'report(band_gap(crystal("MgO", a=4.25)))']
- say: ["Stack two ethylenes at 3.5, 4.0 and 4.5 Å and give the binding energies.", "Add 5.0 Å to the list.", "In kJ/mol, please."]
  before: 'report(binding_energy(dimer("ethylene", distance=[3.5, 4.0, 4.5, 5.0])))'
  study: 'report(binding_energy(dimer("ethylene", distance=[3.5, 4.0, 4.5, 5.0])), unit="kJ/mol")'
- say: "I only need one number: how hard is it to compress diamond? Get it from the energy-volume fit and skip the rest."
  study: 'report(pick(equation_of_state(crystal("diamond")), "bulk modulus"))'
- say: "Adsorption of benzene on Au(111) with the optB88-vdW functional."
- say: "IE < 11 eV only: NH3, H2O, H2S, CH4, C2H4"
  study: 'report(within(ionisation_energy(molecule(["NH3", "H2O", "H2S", "CH4", "C2H4"])), below="11 eV"))'
- say: ["Optimise phenol.", "Take the OH proton off and optimise that, in water."]
  before: 'report(relax(molecule("phenol")))'
  study: 'method(solvent="water"); report(relax(deprotonate("phenol")))'
- say: "Our Stark measurements on ethylamine don't match the geometry I drew, and I suspect I simply drew the wrong rotamer. Please generate its conformers, relax them all, and give me the dipole moment of whichever is lowest in energy. Many thanks."
  study: 'report(dipole(lowest(energy(relax(conformers("ethylamine"))))))'
- say: ["Frequencies of water.xyz.", "Make atom 2 a deuterium."]
  before: 'report(frequencies(structure("water.xyz")))'
  study: 'report(frequencies(set_isotope(structure("water.xyz"), "D", atoms=2)))'
- say: "I've got a catalysis review to finish and the table has a hole where NO on rhodium should be. Could you do NO on Rh(111), N end down, 2x2 with three layers, at the top, bridge, fcc and hcp sites, and sort the adsorption energies from the strongest binding? RPBE, like the rest of the table."
  study: 'method(functional="RPBE"); report(ranked(adsorption_energy(surface(crystal("Rh"), (1, 1, 1), (2, 2, 3)), "NO", site=["top", "bridge", "fcc", "hcp"], down="N")))'
- say: "Twist the dihedral of water to 60 degrees."
- say: "LiH r = 1.4..1.8 step 0.1, get r_e"
  study: 'report(equilibrium_distance(energy(set_distance("LiH", [1.4, 1.5, 1.6, 1.7, 1.8]))))'
- say: "How much light energy would it take to kick an electron out of the (100) face of sodium? Use a 1x1 slab of seven layers."
  study: 'report(work_function(surface(crystal("Na"), (1, 0, 0), (1, 1, 7))))'
- say: "Pd(111) 3x3x4, 15 A vacuum, bottom 2 fixed, relax"
  study: 'report(relax(surface(crystal("Pd"), (1, 1, 1), (3, 3, 4), fixed_layers=2, vacuum=15)))'
- say: ["Vacancy formation energy of aluminium in a 2x2x2 supercell.", "That's probably too small, go to 3x3x3."]
  before: 'report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2))))'
  study: 'report(vacancy_energy(supercell(crystal("Al"), (3, 3, 3))))'
- say: "Among methanol, acetone, methane and acetamide, which gains the most from being moved out of vacuum and into water?"
  study: 'method(solvent="water"); report(lowest(solvation_energy(molecule(["methanol", "acetone", "methane", "acetamide"]))))'
- say: "Remove an atom from acetamide and give me the dipole."
- say: "We think that chlorine atoms attack the double bond first in our smog chamber runs, and a structure would help the discussion. Please add a Cl atom to one carbon of ethylene and optimise the radical. Thanks so much for the help."
  study: 'report(relax(add_atom("ethylene", "Cl", element="C")))'
- say: "Conformers of alanine in DMSO, ranked."
- say: ["Swap one H of methane for Cl and give me the dipole.", "Use bromine instead."]
  before: 'report(dipole(substitute("methane", "Cl", element="H")))'
  study: 'report(dipole(substitute("methane", "Br", element="H")))'
- say: "Which shapes of hexane lie no more than 1 kcal/mol above the best one, once they're all optimised?"
  study: 'report(within(energy(relax(conformers("hexane"))), window="1 kcal/mol"))'
- say: "I'm putting together a small benchmark for a methods paper, and the co-authors can't agree on the mesh. Could you converge the total energy of bulk copper over 4x4x4, 6x6x6, 8x8x8 and 10x10x10 k-points, to within 5 meV? That should end the email thread."
  study: 'report(converge(energy(crystal("Cu"), kpoints=[(4,4,4), (6,6,6), (8,8,8), (10,10,10)]), tolerance="5 meV"))'
- say: "C6D6 IR spectrum"
  study: 'report(ir_spectrum(set_isotope("benzene", "D", every=True)))'
- say: "I'd like to see how the charge separation in HF grows as the atoms are pulled apart: 0.8, 0.9, 1.0, 1.2 Å. In debye."
  study: 'report(dipole(set_distance("HF", [0.8, 0.9, 1.0, 1.2])), unit="Debye")'
- say: "Ca on Mg site, MgO 2x2x2, band gap"
  study: 'report(band_gap(substitute(supercell(crystal("MgO"), (2, 2, 2)), "Ca", element="Mg")))'
- say: "Apologies for the long message. I'm comparing with an old paper in which they never relaxed anything, so I'd like to do the same: the surface energy of iridium (111) from a six-layer slab, unrelaxed, with LDA. If we match them I can finally move on."
  study: 'method(functional="LDA"); report(surface_energy(crystal("Ir"), miller=(1, 1, 1), layers=6, relax=False))'
- say: ["Energy of the optimised formaldehyde molecule.", "Keep that geometry but make it a triplet."]
  before: 'report(energy(relax(molecule("formaldehyde"))))'
  study: 'report(energy(set_state(relax(molecule("formaldehyde")), multiplicity=3)))'
- say: "Protonate ammonia but keep the total charge zero and don't add any electrons."
- say: "How fast do vacancies diffuse in nickel at 900 K? Run kinetic Monte Carlo."
- say: "Does diamond welcome a boron in place of a carbon? Give me the energy cost for a 2x2x2 cell."
  study: 'report(substitution_energy(supercell(crystal("diamond"), (2, 2, 2)), "B"))'
- say: ["Butane energy with the carbon backbone dihedral at 60 degrees.", "Do 65, 70 and 180 too."]
  before: 'report(energy(set_dihedral("butane", 60, elements="C-C-C-C")))'
  study: 'report(energy(set_dihedral("butane", [60, 65, 70, 180], elements="C-C-C-C")))'
- say: "N2 dimer 3.5/4/4.5/5 A binding, d3, only the most bound pt"
  study: 'method(dispersion="d3"); report(lowest(binding_energy(dimer("N2", distance=[3.5, 4.0, 4.5, 5.0]))))'
- say: "A colleague in the battery group asked which of her solvents is hardest to oxidise, and I promised a rough answer from orbital energies. Could you take acetonitrile, dimethyl ether, acetone and formamide and tell me which has the lowest HOMO? Rough is really fine."
  study: 'report(lowest(homo(molecule(["acetonitrile", "dimethyl ether", "acetone", "formamide"]))))'
- say: "The file \"my dimer.xyz\" came out of a snapshot from a classical run, so the second water is a bit off. I'd like to keep the first molecule, that's atoms 1, 2 and 3, exactly where it is and let the rest relax. Could you do that before lunch?"
  study: 'report(relax(fix_atoms(structure("my dimer.xyz"), atoms=(1, 2, 3))))'
- say: ["Put CO 2.0 Å above the top site of a 2x2x3 Pt(100) slab and give me the forces.", "Flip it so that the oxygen points at the surface."]
  before: 'report(forces(add_adsorbate(surface(crystal("Pt"), (1, 0, 0), (2, 2, 3)), "CO", site="top", height=2.0)))'
  study: 'report(forces(add_adsorbate(surface(crystal("Pt"), (1, 0, 0), (2, 2, 3)), "CO", site="top", height=2.0, down="O")))'
- say: "Cut a (110) slab out of ethanol."
- say: "Snap ethane in the middle and tell me the energy of each half."
  study: 'report(energy(break_bond("ethane", elements="C-C")))'
- say: "H2S minus H+, HOMO"
  study: 'report(homo(deprotonate("H2S")))'
- say: "Which of methane, ammonia, water and HF is hardest to tear completely into atoms?"
  study: 'report(highest(atomization_energy(molecule(["methane", "ammonia", "water", "HF"]))))'
- say: ["Dipoles of CH3F, CH3Cl and CH3Br.", "Take the most polar and give me its vibrational frequencies."]
  before: 'report(dipole(molecule(["CH3F", "CH3Cl", "CH3Br"])))'
  study: 'report(frequencies(highest(dipole(molecule(["CH3F", "CH3Cl", "CH3Br"])))))'
- say: "adsorbtion energy of water, top site"
- say: "I'm drawing a Walsh diagram for the inorganic course, and the one in our notes was sketched freehand in 1994. Can you give me the orbital energies of BeH2 with the angle at 90, 120, 150 and 180 degrees? I'll do the plotting myself."
  study: 'report(orbital_energies(set_angle("BeH2", [90, 120, 150, 180])))'
- say: "GaAs +1% strain bands"
  study: 'report(band_structure(strained(crystal("GaAs"), strain=1)))'
- say: "How much heat does it take to warm heavy water vapour by one kelvin at 500 K, per mole and at constant pressure?"
  study: 'report(heat_capacity(set_isotope("water", "D", every=True), temperature=500))'
- say: ["Surface energy of Ni(100) with five layers.", "Same for palladium."]
  before: 'report(surface_energy(crystal("Ni"), miller=(1, 0, 0), layers=5))'
  study: 'report(surface_energy(crystal("Pd"), miller=(1, 0, 0), layers=5))'
- say: "Scan the C-C bond of ethane and find where the first excited state crosses the ground state, using TDDFT."
- say: "We're looking at colour centres in LiF for a dosimetry grant, and the deadline is uncomfortably close. Please take a 2x2x2 supercell, remove one fluorine, and give me the density of states so that I can see if a level appears in the gap."
  study: 'report(density_of_states(vacancy(supercell(crystal("LiF"), (2, 2, 2)), element="F")))'
- say: "4 lowest confs of diethyl ether, dipole each"
  study: 'report(dipole(conformers("diethyl ether", count=4)))'
- say: "Give me the three lowest out of these two: the gaps of CO and N2, and I want exactly three molecules back."
- say: "Is atomic nitrogen happier in the fcc or the hcp hollow of Pt(111)? Show me both numbers, 2x2 and four layers."
  study: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1), (2, 2, 4)), "N", site=["fcc", "hcp"]))'
- say: ["Protonate methanol and relax it.", "Now the Mulliken charges on that."]
  before: 'report(relax(protonate("methanol")))'
  study: 'report(atomic_charges(relax(protonate("methanol"))))'
- say: "Hi there, I'm a first-year and my advisor told me to 'just make a slab' and then left for sabbatical. I believe what he wants is the total energy of gold (110), 2 by 2, five layers, with 12 angstrom of vacuum. Could you set that up for me?"
  study: 'report(energy(surface(crystal("Au"), (1, 1, 0), (2, 2, 5), vacuum=12)))'
- say: "15NH3 harmonic freqs b3lyp"
  study: 'method(functional="B3LYP"); report(frequencies(set_isotope("ammonia", "15N")))'
- say: "I want to cut down the list before we do anything expensive, since our allocation is nearly gone. Compute the gaps of ethylene, butadiene, formaldehyde, acetone and benzene, keep the two smallest, and redo the gap for just those with PBE0."
  study: 'report(gap(best(gap(molecule(["ethylene", "butadiene", "formaldehyde", "acetone", "benzene"])), count=2), functional="PBE0"))'
- say: "Fix some of the atoms in data/slab.xyz and relax."
- say: "Ag 2x2x2: swap one atom for Au, relax"
  study: 'report(relax(substitute(supercell(crystal("Ag"), (2, 2, 2)), "Au")))'
- say: ["Energies of silicon at lattice constants 5.3, 5.4, 5.5 and 5.6 Å.", "Fit those to get the bulk modulus and equilibrium size."]
  before: 'report(energy(crystal("Si", a=[5.3, 5.4, 5.5, 5.6])))'
  study: 'report(birch_murnaghan(energy(crystal("Si", a=[5.3, 5.4, 5.5, 5.6]))))'
- say: "Lay one CO2 over another, centres 3.2 Å apart. Do they attract, and how much?"
  study: 'report(binding_energy(dimer("CO2", distance=3.2)))'
- say: ["Which has the largest dipole: formamide, urea or acetamide?", "Sorry, I meant the smallest."]
  before: 'report(highest(dipole(molecule(["formamide", "urea", "acetamide"]))))'
  study: 'report(lowest(dipole(molecule(["formamide", "urea", "acetamide"]))))'
- say: "NMR shifts averaged over the conformers of 2-butanol."
- say: "What's left of ammonia after a radical steals one of its hydrogen atoms? Show me its equilibrium shape."
  study: 'report(relax(remove_atom("ammonia", element="H")))'
- say: "SO2 angle 110-130 step 5 E in kJ/mol"
  study: 'report(energy(set_angle("SO2", [110, 115, 120, 125, 130])), unit="kJ/mol")'
- say: "The fusion materials people down the corridor have roped me into their project. As a first step they'd like the formation energy of a single vacancy in tungsten, 3x3x3 supercell, atoms relaxed. Would you mind? They pay in cake."
  study: 'report(vacancy_energy(supercell(crystal("W"), (3, 3, 3)), relax=True))'
- say: "conformer ranking ethanolamine, water solvent, 310K"
  study: 'method(solvent="water"); report(conformer_ranking(molecule("ethanolamine"), temperature=310))'
- say: "Make a nitrogen vacancy in pure aluminium."
- say: "I keep telling students that bonds are only harmonic near the bottom, and this year I'd like to prove it. Could you give me the forces in HCl at bond lengths of 1.1, 1.2, 1.3, 1.5 and 1.8 Å? Thanks, it's for Wednesday's problem sheet."
  study: 'report(forces(set_distance("HCl", [1.1, 1.2, 1.3, 1.5, 1.8])))'
- say: "Of HCN, CO, water and ammonia, which grabs a proton most eagerly?"
  study: 'report(highest(proton_affinity(molecule(["HCN", "CO", "water", "ammonia"]))))'
- say: ["Adsorption energy of water on top of Al(100), 2x2x3.", "Use a 3x3 cell to lower the coverage.", "And switch on D3."]
  before: 'report(adsorption_energy(surface(crystal("Al"), (1, 0, 0), (3, 3, 3)), "water", site="top"))'
  study: 'method(dispersion="d3"); report(adsorption_energy(surface(crystal("Al"), (1, 0, 0), (3, 3, 3)), "water", site="top"))'
- say: "We dose caesium in the lab but sodium is cheaper to compute, so let's start there. Put one Na atom in the hollow site of a 2x2, four-layer Al(100) slab and tell me the work function of the covered surface. I'm hoping to see it drop."
  study: 'report(work_function(add_adsorbate(surface(crystal("Al"), (1, 0, 0), (2, 2, 4)), "Na", site="hollow")))'
- say: "Stretch ethanol to 1.8 Å and give the energy."
- say: ["IR spectrum of acetylene.", "Deuterate both ends.", "Broaden the lines to 30 cm-1."]
  before: 'report(ir_spectrum(set_isotope("acetylene", "D", every=True)))'
  study: 'report(ir_spectrum(set_isotope("acetylene", "D", every=True), line_width=30))'
- say: "gamma Mo (100) (110) (111), sorted"
  study: 'report(ranked(surface_energy(crystal("Mo"), miller=[(1, 0, 0), (1, 1, 0), (1, 1, 1)])))'
- say: "How does ethane's energy differ between eclipsed and staggered? Just set the H-C-C-H torsion to 0 and 60 and show both."
  study: 'report(energy(set_dihedral("ethane", [0, 60], elements="H-C-C-H")))'
- say: "Which of Si, Ge, diamond and GaAs would be transparent furthest into the blue, going by the Kohn-Sham gap?"
  study: 'report(highest(band_gap(crystal(["Si", "Ge", "diamond", "GaAs"]))))'
- say: ["Energy of a 2x2x2 lithium supercell.", "Take one atom out."]
  before: 'report(energy(supercell(crystal("Li"), (2, 2, 2))))'
  study: 'report(energy(vacancy(supercell(crystal("Li"), (2, 2, 2)))))'
- say: "Water dimer binding curve at the MP2/aug-cc-pVTZ level."
- say: "PH3 + H+ , relax, freqs"
  study: ['report(frequencies(relax(protonate("PH3"))))', 'report(frequencies(protonate("PH3")))']
- say: "I'm trying to explain to a synthetic colleague why her thio analogue is coloured. Could you take acetone, turn the oxygen into sulfur, optimise it, and give me the HOMO-LUMO gap in eV? She's coming by at three."
  study: 'report(gap(relax(substitute("acetone", "S", element="O"))), unit="eV")'
- say: "Filter methane, ethane and propane down to the ones with a big enough gap."
- say: "formamide opt w/ N frozen"
  study: 'report(relax(fix_atoms("formamide", element="N")))'
- say: "Thanks for yesterday's numbers, they went down well. Next on my list is the anion side: please deprotonate methanol, relax the methoxide, and work out its solvation energy in water. kcal/mol would be easiest for comparing with the tables."
  study: 'method(solvent="water"); report(solvation_energy(relax(deprotonate("methanol"))), unit="kcal/mol")'
- say: ["Binding of ammonia placed 3.5 Å above benzene.", "Swap the ammonia for methane."]
  before: 'report(binding_energy(dimer("benzene", distance=3.5, other="ammonia")))'
  study: 'report(binding_energy(dimer("benzene", distance=3.5, other="methane")))'
- say: "By how much does the zero-point level of H2 drop when both nuclei are deuterons?"
  study: ['report(zero_point_energy("H2") - zero_point_energy(set_isotope("H2", "D", every=True)))', 'report(zero_point_energy(set_isotope("H2", "D", every=True)) - zero_point_energy("H2"))']
- say: "Put CO on Pt(111) in 0.1 M perchloric acid at 0.6 V vs RHE and get the adsorption free energy."
- say: "EA of OH, CN, SH, NH2 high to low"
  study: 'report(ranked(electron_affinity(molecule(["OH", "CN", "SH", "NH2"])), descending=True))'
- say: "If an aluminium atom sat where a gallium should be in a 2x1x1 cell of GaAs, what would that cost?"
  study: 'report(substitution_energy(supercell(crystal("GaAs"), (2, 1, 1)), "Al", element="Ga"))'
- say: ["Relax the conformers of propanal and list their energies.", "Only those within 2 kJ/mol of the lowest."]
  before: 'report(energy(relax(conformers("propanal"))))'
  study: 'report(within(energy(relax(conformers("propanal"))), window="2 kJ/mol"))'
- say: "Our photoelectron spectrum is vertical, so I mustn't let the ion move, as the reviewer kindly pointed out. Please optimise neutral ethylene, then keep those coordinates, give it a +1 charge and write the spin density cube."
  study: 'report(density_cube(set_state(relax(molecule("ethylene")), charge=1), spin_density=True))'
- say: "S on Ni(100) hollow, p(2x2), 4L, 2 fixed, Eads eV"
  study: 'report(adsorption_energy(surface(crystal("Ni"), (1, 0, 0), (2, 2, 4), fixed_layers=2), "S", site="hollow"), unit="eV")'
- say: "I've been handed a SMILES by the medicinal chemists with no further explanation, as usual: OCCCF. Could you rank its five lowest conformers for me? They want to know if it folds back on itself, ideally before their Tuesday meeting."
  study: 'report(conformer_ranking(smiles("OCCCF"), count=5))'
- say: ["Scan O2 over 1.15, 1.20, 1.25 and 1.30 Å and give the energies.", "Run it with both PBE and PBE0."]
  before: 'report(energy(set_distance("O2", [1.15, 1.20, 1.25, 1.30])))'
  study: 'method(functional=["PBE", "PBE0"]); report(energy(set_distance("O2", [1.15, 1.20, 1.25, 1.30])))'
- say: "Add an atom to benzene and relax it."
- say: "I want to see where a 2x2 four-layer Ag(110) surface ends up when its lower half is clamped and the rest is let go."
  study: ['report(relax(surface(crystal("Ag"), (1, 1, 0), (2, 2, 4), fixed_layers=2)))', 'report(relax(fix_atoms(surface(crystal("Ag"), (1, 1, 0), (2, 2, 4)), layers=2)))']
- say: "Compress MgO by 2% so that its lattice constant gets 2% larger, then give me the gap."
- say: ["Replace one carbon in a 2x1x1 diamond cell with silicon and give the energy.", "Let the atoms relax first."]
  before: 'report(energy(substitute(supercell(crystal("diamond"), (2, 1, 1)), "Si")))'
  study: 'report(energy(relax(substitute(supercell(crystal("diamond"), (2, 1, 1)), "Si"))))'
- say: "Whose electron cloud is the squishiest in an electric field: neon, argon, N2 or methane?"
  study: 'report(highest(polarizability(molecule(["Ne", "Ar", "N2", "methane"]))))'
- say: "An astronomer friend has an unassigned line and wonders about deuterated hydrogen cyanide. I said I'd ask. Could you give me the frequencies and IR intensities of HCN with the hydrogen replaced by deuterium? Harmonic is good enough for a first look."
  study: 'report(ir_intensities(set_isotope("HCN", "D")))'
- say: "CH3Cl rm Cl, opt"
  study: 'report(relax(remove_atom("CH3Cl", element="Cl")))'
- say: "Sprinkle an extra hydrogen atom onto the carbon of CO. What does the resulting radical look like at its minimum?"
  study: 'report(relax(add_atom("CO", "H", element="C")))'
- say: ["Ionisation energies of benzene, pyridine, furan and pyrrole.", "Put them in ascending order.", "Actually just the lowest two."]
  before: 'report(ranked(ionisation_energy(molecule(["benzene", "pyridine", "furan", "pyrrole"]))))'
  study: 'report(best(ionisation_energy(molecule(["benzene", "pyridine", "furan", "pyrrole"])), count=2))'
- say: "We grow copper nanocrystals and they keep coming out as octahedra, which I'd like to rationalise in the paper. Please calculate the surface energies of the (100), (110) and (111) faces, all with PBEsol. I'll do the Wulff part myself."
  study: 'method(functional="PBEsol"); report(surface_energy(crystal("Cu"), miller=[(1, 0, 0), (1, 1, 0), (1, 1, 1)]))'
- say: "He2 2.6 2.8 3.0 3.2 3.4 A binding meV LDA"
  study: 'method(functional="LDA"); report(binding_energy(dimer("He", distance=[2.6, 2.8, 3.0, 3.2, 3.4])), unit="meV")'
- say: "Conformers please, lowest five."
- say: "This may be a silly one, but our XPS analysis hinges on it. Could you protonate imidazole, relax the cation, and write out the electrostatic potential as a cube file? I'd like to colour a surface with it for figure 3."
  study: 'report(potential_cube(relax(protonate("imidazole"))))'
- say: "GW band gap of silicon with a vacancy."
- say: "Ge vac 2x2x2 DOS"
  study: 'report(density_of_states(vacancy(supercell(crystal("Ge"), (2, 2, 2)))))'
- say: ["Relax data/slab.xyz.", "Hold the bottom layer fixed while you do it."]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), layers=1)))'
- say: "Of 100, 110, 117, 125 and 135 degrees, at which opening is ozone most comfortable?"
  study: 'report(lowest(energy(set_angle("ozone", [100, 110, 117, 125, 135]))))'
- say: ["Energy of hydrazine at H-N-N-H torsions of 0, 90 and 180.", "Which of those is the highest?"]
  before: 'report(energy(set_dihedral("hydrazine", [0, 90, 180], elements="H-N-N-H")))'
  study: 'report(highest(energy(set_dihedral("hydrazine", [0, 90, 180], elements="H-N-N-H"))))'
- say: "K in NaCl 2x2x2 (Na site) substitution E, no relax"
  study: 'report(substitution_energy(supercell(crystal("NaCl"), (2, 2, 2)), "K", element="Na", relax=False))'
- say: "Put two methanes at a distance of minus 3 angstrom and get the binding."
- say: "I'm choosing a probe molecule for the ionisation lamp we've just bought, and it only goes up to 10.6 eV. From acetone, methanol, benzene, ethane and ammonia, could you list those whose ionisation energy is under that? Many thanks from the basement lab."
  study: 'report(within(ionisation_energy(molecule(["acetone", "methanol", "benzene", "ethane", "ammonia"])), below="10.6 eV"))'
- say: "Does butane prefer to be stretched out or kinked, and by how much?"
  study: 'report(conformer_ranking(molecule("butane")))'
- say: "Before I burn a week of cluster time I'd like to check that the starting structure is sane. Just build OH on the bridge site of a 3x3 three-layer Pd(111) slab, oxygen down, 1.6 Å above the surface, and show me the geometry. No calculation yet, please."
  study: 'report(add_adsorbate(surface(crystal("Pd"), (1, 1, 1), (3, 3, 3)), "OH", site="bridge", height=1.6, down="O"))'
- say: "How does the total energy of silver respond if the cube edge is forced to 4.0, 4.1 and 4.2 Å?"
  study: ['report(energy(set_lattice_constant(crystal("Ag"), [4.0, 4.1, 4.2])))', 'report(energy(crystal("Ag", a=[4.0, 4.1, 4.2])))']
- say: "Make a 2x2x3 slab of Cu(111), then do the usual."
- say: ["Deprotonate nitric acid and give the energy.", "Optimise it and show the structure instead."]
  before: 'report(energy(deprotonate("nitric acid")))'
  study: 'report(relax(deprotonate("nitric acid")))'
- say: "CD3OD S at 298 K"
  study: 'report(entropy(set_isotope("methanol", "D", every=True), temperature=298))'
- say: "We photolyse hydrogen peroxide in the flow tube and I'd like reference energies for what comes out. Could you split it at the O-O bond, relax the two fragments and report their energies? Whenever you get a moment."
  study: 'report(energy(relax(break_bond("hydrogen peroxide", elements="O-O"))))'
- say: ["Work function of Pt(111), 1x1 with 5 layers.", "What happens to it with a hydrogen atom in the fcc site?"]
  before: 'report(work_function(surface(crystal("Pt"), (1, 1, 1), (1, 1, 5))))'
  study: 'report(work_function(add_adsorbate(surface(crystal("Pt"), (1, 1, 1), (1, 1, 5)), "H", site="fcc")))'
- say: "Label the nitrogen in ethanol with 15N and compute the IR."
- say: "How much energy goes into pulling one oxygen out of the top of a 2x2 three-layer CaO(100) slab, leaving a hole?"
  study: 'report(vacancy_energy(surface(crystal("CaO"), (1, 0, 0), (2, 2, 3)), element="O"))'
- say: "most stable of HCN / HNC (opt both), then its freqs"
  study: 'report(frequencies(lowest(energy(relax(molecule(["HCN", "HNC"]))))))'
- say: "Build a random 30% Cu, 70% Ni special quasirandom structure and give me its phase diagram."
- say: "Give me the two with the deepest-lying empty orbital out of CO2, SO2, formaldehyde, N2 and ozone."
  study: 'report(best(lumo(molecule(["CO2", "SO2", "formaldehyde", "N2", "ozone"])), count=2))'
- say: ["Band gap of silicon stretched by 1%.", "Compress it by the same amount instead."]
  before: 'report(band_gap(strained(crystal("Si"), strain=1)))'
  study: 'report(band_gap(strained(crystal("Si"), strain=-1)))'
- say: "Good afternoon. I am preparing a Morse fit for our scattering code and require the equilibrium bond length of chlorine from a scan. Kindly use 1.90, 1.95, 2.00, 2.05 and 2.10 Å with a grid spacing of 0.35. With best regards."
  study: 'method(hgrid=0.35); report(equilibrium_distance(energy(set_distance("Cl2", [1.90, 1.95, 2.00, 2.05, 2.10]))))'
- say: "Will CO cling to gold at all? Try it upright on a top site of Au(111), 2x2x3, carbon towards the metal."
  study: 'report(adsorption_energy(surface(crystal("Au"), (1, 1, 1), (2, 2, 3)), "CO", site="top", down="C"))'
- say: "thiophene S->O, dipole after opt"
  study: 'report(dipole(relax(substitute("thiophene", "O", element="S"))))'
- say: "Scan the torsion in it from 0 to 180."
- say: "Our group is looking at hydrogen bonding in cold jets and I volunteered for the easy part. Could you place an HF molecule over a water at 2.6, 2.8, 3.0 and 3.4 Å between centres and give me the binding energies in kJ/mol? BLYP with D3, please."
  study: 'method(functional="BLYP", dispersion="d3"); report(binding_energy(dimer("water", distance=[2.6, 2.8, 3.0, 3.4], other="HF")), unit="kJ/mol")'
- say: ["Frequencies of CO.", "With carbon-13.", "Hmm, no, normal carbon and oxygen-18."]
  before: 'report(frequencies(set_isotope("CO", "13C")))'
  study: 'report(frequencies(set_isotope("CO", "18O")))'
- say: "Vacancy formation energy in GaAs. It's one of the two sublattices, I forget which my boss asked for."
- say: "I've a hunch that the magnesium in our castings is picking up zinc, and before the quarterly review I'd like some theory behind it. What's the energy of substituting one Zn into a 3x3x2 supercell of Mg? eV is fine."
  study: 'report(substitution_energy(supercell(crystal("Mg"), (3, 3, 2)), "Zn"), unit="eV")'
- say: ["Solvation energies of methanol, ethanol, acetone and ammonia in water.", "Order them, most negative first."]
  before: 'method(solvent="water"); report(solvation_energy(molecule(["methanol", "ethanol", "acetone", "ammonia"])))'
  study: 'method(solvent="water"); report(ranked(solvation_energy(molecule(["methanol", "ethanol", "acetone", "ammonia"]))))'
- say: "Fe(110) surf energy 7 layers relaxed"
  study: 'report(surface_energy(crystal("Fe"), miller=(1, 1, 0), layers=7, relax=True))'
- say: "What does the conjugate acid of methylamine look like at equilibrium?"
  study: 'report(relax(protonate("methylamine")))'
- say: ["Optimise acetonitrile with the nitrogen pinned.", "Pin the carbons as well."]
  before: 'report(relax(fix_atoms("acetonitrile", element="N")))'
  study: 'report(relax(fix_atoms(fix_atoms("acetonitrile", element="N"), element="C")))'
- say: "Which of CO2, methane, ammonia and NO lies furthest downhill in enthalpy from its elements?"
  study: 'report(lowest(formation_enthalpy(molecule(["CO2", "methane", "ammonia", "NO"]))))'
- say: "Roll graphene into a (6,6) nanotube, make a vacancy and compute the conductance."
- say: "butadiene CCCC 0 to 180 by 45, energies kcal"
  study: 'report(energy(set_dihedral("butadiene", [0, 45, 90, 135, 180], elements="C-C-C-C")), unit="kcal/mol")'
- say: "I'm nearly done with the antioxidant paper, just one figure to go. Please take hydrogen sulfide as my toy thiol, remove a hydrogen atom, relax the radical and calculate its electron affinity. Then I promise to leave you alone."
  study: 'report(electron_affinity(relax(remove_atom("hydrogen sulfide", element="H"))))'
- say: "Show me the dipoles of water, HF and ammonia that are above 3 debye and also below 1 debye."
- say: "Pt 2x2x2 w/ vacancy, forces"
  study: 'report(forces(vacancy(supercell(crystal("Pt"), (2, 2, 2)))))'
- say: "The matrix isolation people froze out formic acid and see two sets of bands. To help them assign the main set, could you relax its conformers, take the lowest, and compute the IR spectrum of that one? They're lovely people and very patient."
  study: 'report(ir_spectrum(lowest(energy(relax(conformers("formic acid"))))))'
- say: ["Add a fluorine atom to the sulfur of SO2 and give me the energy.", "Make it a chlorine."]
  before: 'report(energy(add_atom("SO2", "F", element="S")))'
  study: 'report(energy(add_atom("SO2", "Cl", element="S")))'
- say: "In water.xyz, drag atom 2 away from atom 1, to 1.0, 1.2, 1.4 and 1.6 Å, and tell me how the energy climbs."
  study: 'report(energy(set_distance(structure("water.xyz"), [1.0, 1.2, 1.4, 1.6], atoms=(1, 2))))'
- say: "I need to justify the slab thickness in the supporting information, because reviewer 2 has opinions. Could you compute the work function of 1x1 Cu(111) for 3, 5, 7 and 9 layers? A little table is all I need."
  study: ['report(work_function(surface(crystal("Cu"), (1, 1, 1), layers=[3, 5, 7, 9])))', 'report(work_function(surface(crystal("Cu"), (1, 1, 1), [(1, 1, 3), (1, 1, 5), (1, 1, 7), (1, 1, 9)])))']
- say: "HOMO above -7 eV? pyrrole, aniline, water, CO, N2. keep those only"
  study: 'report(within(homo(molecule(["pyrrole", "aniline", "water", "CO", "N2"])), above="-7 eV"))'
- say: "Sticking probability of a 0.5 eV H2 beam on Cu(111)."
- say: "What notes does sulfur dioxide ring at when its sulfur is the mass-34 kind?"
  study: 'report(frequencies(set_isotope("SO2", "34S")))'
- say: ["O adsorption energy on Pd(111), 2x2x4, fcc site.", "Reference it to half of O2 rather than the atom."]
  before: 'report(adsorption_energy(surface(crystal("Pd"), (1, 1, 1), (2, 2, 4)), "O", site="fcc"))'
  study: 'report(adsorption_energy(surface(crystal("Pd"), (1, 1, 1), (2, 2, 4)), "O", site="fcc", half_molecule=True))'
- say: "Replace a hydrogen in benzene with something electron-withdrawing and see what the LUMO does."
- say: "Hold two formaldehydes face to face at 3.0, 3.3, 3.6 and 3.9 Å with D3; at which of those spacings are they most tightly held?"
  study: 'method(dispersion="d3"); report(lowest(binding_energy(dimer("formaldehyde", distance=[3.0, 3.3, 3.6, 3.9]))))'
- say: ["Equation of state of copper.", "I only want the bulk modulus from that."]
  before: 'report(equation_of_state(crystal("Cu")))'
  study: 'report(pick(equation_of_state(crystal("Cu")), "bulk modulus"))'
- say: "HCN -H+ opt, hgrid .3"
  study: 'method(hgrid=0.3); report(relax(deprotonate("HCN")))'
- say: "We run a small outreach event on Saturday and the kids will build molecules from sweets. I'd like to tell them which is the most lopsided, so please sort water, ammonia, CO2, HCl and methanol by dipole moment, biggest first. Thank you!"
  study: 'report(ranked(dipole(molecule(["water", "ammonia", "CO2", "HCl", "methanol"])), descending=True))'
- say: "Cl atom on Ag(100) 2x2x3 bridge, relax whole thing"
  study: 'report(relax(add_adsorbate(surface(crystal("Ag"), (1, 0, 0), (2, 2, 3)), "Cl", site="bridge")))'
- say: ["Energy of NO2 at angles of 120, 130 and 140 degrees.", "Do the same for ozone."]
  before: 'report(energy(set_angle("NO2", [120, 130, 140])))'
  study: 'report(energy(set_angle("ozone", [120, 130, 140])))'
- say: "Remove one H atom from methane and keep it a neutral closed-shell singlet."
- say: "My collaborator insists that his silicon films are under tension from the substrate and that this explains everything. Humour him for me: expand silicon by 0.5, 1 and 1.5 percent in all directions and give the band gap for each, in eV."
  study: 'report(band_gap(strained(crystal("Si"), strain=[0.5, 1, 1.5])), unit="eV")'
- say: "How reluctant is palladium to host a silver atom on one of its sites? Use 2x2x2 cells and a 3x3x3 k-grid."
  study: 'method(kpoints=(3,3,3)); report(substitution_energy(supercell(crystal("Pd"), (2, 2, 2)), "Ag"))'
- say: "isopropanol conformer populations 200 K"
  study: 'report(conformer_ranking(molecule("isopropanol"), temperature=200))'
- say: "Tunnelling-corrected kinetic isotope effect for CH4 + OH versus CD4 + OH."
- say: "Between methane, ethane, ethylene and acetylene, whose C-H bond is the first to go? Use bond enthalpies."
  study: 'report(lowest(bond_dissociation_enthalpy(molecule(["methane", "ethane", "ethylene", "acetylene"]), elements="C-H")))'
- say: ["Vacancy formation energy in 2x2x2 silver, unrelaxed.", "Now let the atoms relax."]
  before: 'report(vacancy_energy(supercell(crystal("Ag"), (2, 2, 2)), relax=False))'
  study: 'report(vacancy_energy(supercell(crystal("Ag"), (2, 2, 2)), relax=True))'
- say: "I want a short movie for my defence, nothing quantitative. Could you run molecular dynamics on heavy water, a single D2O molecule, at 300 K for 200 steps? The committee likes things that wiggle."
  study: 'report(molecular_dynamics(set_isotope("water", "D", every=True), temperature=300, steps=200))'
- say: ["Relax methanol, dimethyl ether and ethanol and give their dipoles.", "Show only the ones over 1.4 debye."]
  before: 'report(dipole(relax(molecule(["methanol", "dimethyl ether", "ethanol"]))))'
  study: 'report(within(dipole(relax(molecule(["methanol", "dimethyl ether", "ethanol"]))), above="1.4 Debye"))'
- say: "Li adatom Cu(100) 3x3x3: top vs bridge vs hollow, best site?"
  study: 'report(lowest(adsorption_energy(surface(crystal("Cu"), (1, 0, 0), (3, 3, 3)), "Li", site=["top", "bridge", "hollow"])))'
- say: "We're making single-atom alloys and the synthesis finally worked, so now I owe them a model. Take a 3x3 Cu(111) slab with three layers, replace one copper atom with platinum, and relax it. I'd be grateful to have it this week."
  study: 'report(relax(substitute(surface(crystal("Cu"), (1, 1, 1), (3, 3, 3)), "Pt")))'
- say: "Break a bond in acetic acid and give me the fragments' energies."
- say: "Is a hole in the sodium lattice cheap? Put a number on it with a 3x3x3 box of the metal."
  study: 'report(vacancy_energy(supercell(crystal("Na"), (3, 3, 3))))'
- say: "Sort these for me: CO, NO, N2, O2."
- say: "How uneven is the charge in H2O2, as a dipole, when it's cis, perpendicular and trans, so 0, 90 and 180 degrees of twist?"
  study: 'report(dipole(set_dihedral("H2O2", [0, 90, 180])))'
- say: "SiD4 zpe ev"
  study: 'report(zero_point_energy(set_isotope("silane", "D", every=True)), unit="eV")'
- say: ["Binding energy of a stacked furan dimer at 3.6 Å with D3.", "Bring them in to 3.4."]
  before: 'method(dispersion="d3"); report(binding_energy(dimer("furan", distance=3.6)))'
  study: 'method(dispersion="d3"); report(binding_energy(dimer("furan", distance=3.4)))'
- say: "Muon people have strange needs. Ours want to know what the radical looks like when a hydrogen atom adds to a carbon of benzene, and ordinary H will do for now. Could you build that and optimise it with B3LYP? Their run at the facility is next month."
  study: 'method(functional="B3LYP"); report(relax(add_atom("benzene", "H", element="C")))'
- say: "data/slab.xyz freeze O's, relax, hgrid 0.4"
  study: 'method(hgrid=0.4); report(relax(fix_atoms(structure("data/slab.xyz"), element="O")))'
- say: "I'm sure this is in a table somewhere, but I'd like it at our own level of theory. Out of Al, Cu, Ag and Au, which crystal has the largest equilibrium lattice constant? It's for a footnote, so don't go overboard."
  study: 'report(highest(lattice_constant(crystal(["Al", "Cu", "Ag", "Au"]))))'
- say: ["Substitution energy of boron in a 2x2x2 silicon cell.", "Compare boron, aluminium and gallium.", "Which goes in most easily?"]
  before: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), ["B", "Al", "Ga"]))'
  study: 'report(lowest(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), ["B", "Al", "Ga"])))'
- say: "Rank pentane's conformers with the AMBER force field and then with M06-2X."
- say: "Once phenol has handed its proton to a base, where does the negative charge sit, atom by atom?"
  study: 'report(atomic_charges(deprotonate("phenol")))'
- say: "I want the clean, bare Ni(111) surface with nothing on it, and its adsorption energy."
- say: "NaCl molecule, dipole at 2.2 2.4 2.6 3.0 A"
  study: 'report(dipole(set_distance(molecule("NaCl"), [2.2, 2.4, 2.6, 3.0])))'
- say: "How much work is it, per unit of new area, to cleave rock salt along its cube face?"
  study: ['report(surface_energy(crystal("NaCl"), miller=(1, 0, 0)))', 'report(2 * surface_energy(crystal("NaCl"), miller=(1, 0, 0)))']
- say: "Hey, one more from the atmospheric side. We keep assuming a single structure for methyl formate in the model and I'm starting to doubt it. Could you rank its conformers at 220 K, which is about what it sees up there, using PBE0?"
  study: 'method(functional="PBE0"); report(conformer_ranking(molecule("methyl formate"), temperature=220))'
- say: ["Protonate formamide on the oxygen and give me the relaxed energy.", "Now on the nitrogen instead."]
  before: 'report(energy(relax(protonate("formamide", element="O"))))'
  study: 'report(energy(relax(protonate("formamide", element="N"))))'
- say: "Scale the cell to the value from that paper and rerun."
- say: "Put N2, CO, F2 and H2 in order of how much they still jiggle at 0 K, energy-wise, least first."
  study: 'report(ranked(zero_point_energy(molecule(["N2", "CO", "F2", "H2"]))))'
- say: ["Total energy of a 2x2x4 MgO(100) slab.", "Give it 20 Å of vacuum."]
  before: 'report(energy(surface(crystal("MgO"), (1, 0, 0), (2, 2, 4))))'
  study: 'report(energy(surface(crystal("MgO"), (1, 0, 0), (2, 2, 4), vacuum=20)))'
- say: "SiC 2x2x2 carbon vacancy formation enrgy"
  study: 'report(vacancy_energy(supercell(crystal("SiC"), (2, 2, 2)), element="C"))'
- say: "I'm revising the carbene chapter and want to show how the triplet responds to bending. Could you give me the energy of triplet CH2 at H-C-H angles of 100, 120, 135, 150 and 170 degrees? The publisher is already chasing me."
  study: 'report(energy(set_angle(molecule("CH2", multiplicity=3), [100, 120, 135, 150, 170])))'
- say: "ethanol: drop 1 H atom or maybe proton, whichever, energy"
- say: "NH3, N->P, relax + dipole of result"
  study: 'report(dipole(relax(substitute("NH3", "P", element="N"))))'
- say: "We have TPD data for methanol on copper and the desorption peak is lower than I'd guessed. Could you compute its adsorption energy on a top site of Cu(110), 2x2 and four layers, bound through the oxygen? Please use revPBE with D3, and kJ/mol so that I can compare directly."
  study: 'method(functional="revPBE", dispersion="d3"); report(adsorption_energy(surface(crystal("Cu"), (1, 1, 0), (2, 2, 4)), "methanol", site="top", down="O"), unit="kJ/mol")'
- say: ["Split methylamine at the C-N bond and give the energies of the pieces.", "Relax the pieces first."]
  before: 'report(energy(break_bond("methylamine", elements="C-N")))'
  study: 'report(energy(relax(break_bond("methylamine", elements="C-N"))))'
- say: "Find the shape that propylamine likes best after optimising, and tell me how hard it is to strip an electron from that one."
  study: 'report(ionisation_energy(lowest(energy(relax(conformers("propylamine"))))))'
- say: "smallest gap of CS2 / OCS / CO2 -> LUMO cube of that one"
  study: 'report(orbital_cube(lowest(gap(molecule(["CS2", "OCS", "CO2"]))), orbital="LUMO"))'
- say: "Put an edge dislocation in aluminium and tell me the Peierls stress."
- say: "How much do two neon atoms push or pull on each other, energetically, from 2.5 out to 4 Å in half-angstrom steps?"
  study: 'report(binding_energy(dimer("Ne", distance=[2.5, 3.0, 3.5, 4.0])))'
- say: ["Heat capacity of ethylene at 300 K.", "Perdeuterated, please."]
  before: 'report(heat_capacity(molecule("ethylene"), temperature=300))'
  study: 'report(heat_capacity(set_isotope("ethylene", "D", every=True), temperature=300))'
- say: "I'm putting a shortlist together for an ion-chemistry experiment and can only order two gases this quarter. Of ammonia, methylamine, pyridine, acetone and water, which two have the highest proton affinities? Purchasing closes on Friday."
  study: 'report(best(proton_affinity(molecule(["ammonia", "methylamine", "pyridine", "acetone", "water"])), count=2, descending=True))'
- say: "KCl supercell 2x2x1 energy, kpts 2x2x4"
  study: 'method(kpoints=(2,2,4)); report(energy(supercell(crystal("KCl"), (2, 2, 1))))'
- say: "Make the slab thicker and move the molecule to the other site."
- say: "Tell me how the levels are spread out in energy for a 2x2x2 MgO cell in which a lithium has taken a magnesium's place."
  study: 'report(density_of_states(substitute(supercell(crystal("MgO"), (2, 2, 2)), "Li", element="Mg")))'
- say: ["Equilibrium bond length of HBr from a scan at 1.35, 1.39, 1.43, 1.47 and 1.51 Å.", "Repeat with LDA."]
  before: 'report(equilibrium_distance(energy(set_distance("HBr", [1.35, 1.39, 1.43, 1.47, 1.51]))))'
  study: 'method(functional="LDA"); report(equilibrium_distance(energy(set_distance("HBr", [1.35, 1.39, 1.43, 1.47, 1.51]))))'
- say: "Last one for today, honestly. Our diffraction refinement places the carbons of ethylene well but the hydrogens are anyone's guess, so I'd like to mimic that: keep the carbon atoms fixed and optimise the rest, with PBE0. Have a good evening!"
  study: 'method(functional="PBE0"); report(relax(fix_atoms("ethylene", element="C")))'
